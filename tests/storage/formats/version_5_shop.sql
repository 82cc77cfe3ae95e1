SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);
CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);
CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);
CREATE FUNCTION public.oxy_add_usage() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            its_day text :=
                to_char(to_timestamp(floor(NEW.started)) AT TIME ZONE 'UTC', 'YYYY-MM-DD');
            its_owner text := coalesce((SELECT owner FROM oxy_runs WHERE run_id = NEW.trace_id), '');
            its_agent text := coalesce((SELECT caller FROM oxy_calls
    WHERE node_id = NEW.father_node_id AND node_type = 'llm'), NEW.caller);
        BEGIN
            UPDATE oxy_usage SET earliest = least(earliest, NEW.started), latest = greatest(latest, NEW.started), input_tokens = coalesce(input_tokens + (NEW.input_tokens - coalesce(OLD.input_tokens, 0)), input_tokens, NEW.input_tokens - coalesce(OLD.input_tokens, 0)), output_tokens = coalesce(output_tokens + (NEW.output_tokens - coalesce(OLD.output_tokens, 0)), output_tokens, NEW.output_tokens - coalesce(OLD.output_tokens, 0)), total_tokens = coalesce(total_tokens + (NEW.total_tokens - coalesce(OLD.total_tokens, 0)), total_tokens, NEW.total_tokens - coalesce(OLD.total_tokens, 0)), cached_tokens = coalesce(cached_tokens + (NEW.cached_tokens - coalesce(OLD.cached_tokens, 0)), cached_tokens, NEW.cached_tokens - coalesce(OLD.cached_tokens, 0)), cache_write_tokens = coalesce(cache_write_tokens + (NEW.cache_write_tokens - coalesce(OLD.cache_write_tokens, 0)), cache_write_tokens, NEW.cache_write_tokens - coalesce(OLD.cache_write_tokens, 0)), cache_write_1h_tokens = coalesce(cache_write_1h_tokens + (NEW.cache_write_1h_tokens - coalesce(OLD.cache_write_1h_tokens, 0)), cache_write_1h_tokens, NEW.cache_write_1h_tokens - coalesce(OLD.cache_write_1h_tokens, 0)), reasoning_tokens = coalesce(reasoning_tokens + (NEW.reasoning_tokens - coalesce(OLD.reasoning_tokens, 0)), reasoning_tokens, NEW.reasoning_tokens - coalesce(OLD.reasoning_tokens, 0)), estimated_tokens = coalesce(estimated_tokens + (NEW.estimated_tokens - coalesce(OLD.estimated_tokens, 0)), estimated_tokens, NEW.estimated_tokens - coalesce(OLD.estimated_tokens, 0)), usd = coalesce(usd + (NEW.usd - coalesce(OLD.usd, 0)), usd, NEW.usd - coalesce(OLD.usd, 0)), unpriced_tokens = coalesce(unpriced_tokens + (CASE WHEN NEW.usd IS NULL THEN coalesce(NEW.total_tokens, 0) ELSE 0 END - CASE WHEN OLD.usd IS NULL THEN coalesce(OLD.total_tokens, 0) ELSE 0 END), unpriced_tokens, CASE WHEN NEW.usd IS NULL THEN coalesce(NEW.total_tokens, 0) ELSE 0 END - CASE WHEN OLD.usd IS NULL THEN coalesce(OLD.total_tokens, 0) ELSE 0 END) WHERE ctid = (
                SELECT ctid FROM oxy_usage WHERE day = its_day AND owner = its_owner
                AND agent = its_agent AND model = NEW.callee LIMIT 1 FOR UPDATE SKIP LOCKED);
            IF NOT FOUND THEN
                INSERT INTO oxy_usage VALUES (its_day, its_owner, its_agent, NEW.callee,
                    NEW.started, NEW.started, NEW.input_tokens - coalesce(OLD.input_tokens, 0), NEW.output_tokens - coalesce(OLD.output_tokens, 0), NEW.total_tokens - coalesce(OLD.total_tokens, 0), NEW.cached_tokens - coalesce(OLD.cached_tokens, 0), NEW.cache_write_tokens - coalesce(OLD.cache_write_tokens, 0), NEW.cache_write_1h_tokens - coalesce(OLD.cache_write_1h_tokens, 0), NEW.reasoning_tokens - coalesce(OLD.reasoning_tokens, 0), NEW.estimated_tokens - coalesce(OLD.estimated_tokens, 0), NEW.usd - coalesce(OLD.usd, 0), CASE WHEN NEW.usd IS NULL THEN coalesce(NEW.total_tokens, 0) ELSE 0 END - CASE WHEN OLD.usd IS NULL THEN coalesce(OLD.total_tokens, 0) ELSE 0 END);
            END IF;
            RETURN NULL;
        END $$;
CREATE FUNCTION public.oxy_check_format() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    stored text := (SELECT version FROM oxy_schema);
BEGIN
    IF current_setting('oxygraph.format', true) IS DISTINCT FROM stored THEN
        RAISE 'It has been migrated to format %. Stop this process, and upgrade oxygraph.', stored;
    END IF;
    RETURN NEW;
END $$;
CREATE FUNCTION public.oxy_next_round(queue text, owner text, thread text) RETURNS integer
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        WITH jobs AS NOT MATERIALIZED (
            SELECT * FROM procrastinate_jobs WHERE task_name = 'oxygraph.run' AND priority > 0
            AND split_part(queue_name, '@', 1) = split_part(queue, '@', 1))
        SELECT greatest(1, least(
            coalesce(
                (SELECT min(priority) FROM jobs WHERE status = 'doing'),
                (SELECT max(priority) FROM jobs WHERE status = 'todo'), 2147483647),
            (SELECT min(priority) - 1 FROM jobs WHERE args ->> 'owner' = owner),
            (SELECT min(priority) FILTER (WHERE priority > 0) - 1
                FROM procrastinate_jobs WHERE lock = thread))));
END $$;
CREATE FUNCTION public.oxy_run_cancelled() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('oxygraph_runs', 'cancelled ' || NEW.run_id);
    RETURN NULL;
END $$;
CREATE FUNCTION public.oxy_run_ended() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_jobs WHERE queueing_lock = OLD.run_id;
    PERFORM pg_notify('oxygraph_runs', 'ended ' || OLD.run_id);
    PERFORM pg_notify('oxygraph_runs', 'queued ' || queue_name)
        FROM procrastinate_jobs WHERE lock = OLD.thread_id ORDER BY id LIMIT 1;
    RETURN NULL;
END $$;
CREATE FUNCTION public.oxy_run_inserted() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    due timestamptz := CASE WHEN NEW.created > NEW.updated THEN to_timestamp(NEW.created) END;
    rank integer := CASE WHEN due IS NULL
        THEN oxy_next_round(NEW.worker, NEW.owner, NEW.thread_id)
        ELSE -(NEW.created / 2)::integer END;
BEGIN
    PERFORM procrastinate_defer_jobs_v1(ARRAY[ROW(NEW.worker, 'oxygraph.run', rank, NEW.thread_id,
        NEW.run_id, jsonb_build_object('owner', NEW.owner), due)
    ]::procrastinate_job_to_defer_v1[]);
    PERFORM pg_notify('oxygraph_runs',
        CASE WHEN due IS NULL THEN 'queued ' ELSE 'delayed ' END || NEW.worker);
    RETURN NULL;
END $$;
CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;
    RETURN job_ids;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;
    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;
    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;
    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;
    RETURN _job_id;
END;
$$;
CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);
CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;
 RETURN found_jobs;
END;
$$;
CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;
CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;
CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;
CREATE TABLE public.oxy_calls (
    node_id text NOT NULL,
    trace_id text NOT NULL,
    call_key text NOT NULL,
    father_node_id text NOT NULL,
    node_type text NOT NULL,
    call_stack text NOT NULL,
    caller text NOT NULL,
    callee text NOT NULL,
    is_saved integer NOT NULL,
    state integer NOT NULL,
    error text,
    started double precision NOT NULL,
    finished double precision,
    input_tokens bigint,
    output_tokens bigint,
    total_tokens bigint,
    cached_tokens bigint,
    cache_write_tokens bigint,
    cache_write_1h_tokens bigint,
    reasoning_tokens bigint,
    estimated_tokens bigint,
    usd double precision,
    input bytea,
    output bytea,
    result bytea,
    data_patch bytea
);
CREATE TABLE public.oxy_checkpoints (
    thread_id text NOT NULL COLLATE pg_catalog."C",
    ns text NOT NULL COLLATE pg_catalog."C",
    checkpoint_id text NOT NULL COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    channels text NOT NULL,
    checkpoint bytea NOT NULL
);
CREATE TABLE public.oxy_cluster (
    id text
);
CREATE TABLE public.oxy_commits (
    lane uuid NOT NULL,
    token uuid NOT NULL,
    made timestamp with time zone NOT NULL
);
CREATE TABLE public.oxy_content_uses (
    thread_id text NOT NULL,
    digest text NOT NULL,
    owner text NOT NULL
);
CREATE TABLE public.oxy_contents (
    owner text NOT NULL,
    digest text NOT NULL,
    size bigint NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.oxy_daily_use (
    app text NOT NULL,
    day text NOT NULL,
    owner text NOT NULL,
    process text NOT NULL,
    usd double precision NOT NULL,
    tokens bigint NOT NULL,
    model_calls bigint NOT NULL,
    tool_calls bigint NOT NULL
);
CREATE TABLE public.oxy_documents (
    kind text NOT NULL,
    folder text NOT NULL,
    key text NOT NULL,
    thread_id text,
    updated double precision NOT NULL,
    body bytea NOT NULL
);
CREATE TABLE public.oxy_events (
    trace_id text NOT NULL,
    last_id bigint NOT NULL,
    run_id text NOT NULL,
    lines bytea NOT NULL
);
CREATE TABLE public.oxy_journal (
    trace_id text NOT NULL,
    first_entry bigint NOT NULL,
    entries bytea NOT NULL
);
CREATE TABLE public.oxy_lists (
    digest bytea NOT NULL,
    thread_id text NOT NULL,
    earlier bytea,
    added bytea NOT NULL
);
CREATE TABLE public.oxy_runs (
    run_id text NOT NULL,
    trace_id text NOT NULL,
    segment integer NOT NULL,
    thread_id text NOT NULL,
    owner text NOT NULL,
    state integer NOT NULL,
    worker text,
    attempt integer NOT NULL,
    crashes integer NOT NULL,
    cancel_requested integer NOT NULL,
    checkpoint_id text,
    created double precision NOT NULL,
    updated double precision NOT NULL,
    origin bytea,
    spec bytea NOT NULL,
    result bytea,
    agent text DEFAULT ''::text NOT NULL,
    error text,
    loose_ends text,
    retry_of text,
    is_last integer DEFAULT 1 NOT NULL
);
CREATE TABLE public.oxy_schema (
    version integer NOT NULL
);
CREATE VIEW public.oxy_states AS
 SELECT 1 AS state,
    'CREATED'::text AS name
UNION ALL
 SELECT 2 AS state,
    'RUNNING'::text AS name
UNION ALL
 SELECT 3 AS state,
    'COMPLETED'::text AS name
UNION ALL
 SELECT 4 AS state,
    'FAILED'::text AS name
UNION ALL
 SELECT 5 AS state,
    'PAUSED'::text AS name
UNION ALL
 SELECT 6 AS state,
    'SKIPPED'::text AS name
UNION ALL
 SELECT 7 AS state,
    'CANCELED'::text AS name;
CREATE TABLE public.oxy_steering (
    message_id text NOT NULL,
    trace_id text NOT NULL,
    thread_id text NOT NULL,
    number integer NOT NULL,
    message bytea NOT NULL
);
CREATE TABLE public.oxy_texts (
    digest bytea NOT NULL,
    thread_id text NOT NULL,
    trace_id text NOT NULL,
    text bytea NOT NULL
);
CREATE TABLE public.oxy_threads (
    thread_id text NOT NULL,
    owner text NOT NULL,
    agent text NOT NULL,
    title text NOT NULL,
    metadata text NOT NULL,
    created double precision NOT NULL,
    updated double precision NOT NULL
);
CREATE TABLE public.oxy_timers (
    app text NOT NULL,
    kind text NOT NULL,
    timer_id text NOT NULL,
    owner text NOT NULL,
    thread_id text,
    due double precision,
    body bytea NOT NULL,
    held_until double precision NOT NULL
);
CREATE TABLE public.oxy_usage (
    day text NOT NULL,
    owner text NOT NULL,
    agent text NOT NULL,
    model text NOT NULL,
    earliest double precision NOT NULL,
    latest double precision NOT NULL,
    input_tokens bigint,
    output_tokens bigint,
    total_tokens bigint,
    cached_tokens bigint,
    cache_write_tokens bigint,
    cache_write_1h_tokens bigint,
    reasoning_tokens bigint,
    estimated_tokens bigint,
    usd double precision,
    unpriced_tokens bigint
);
CREATE TABLE public.oxy_writes (
    thread_id text NOT NULL COLLATE pg_catalog."C",
    ns text NOT NULL COLLATE pg_catalog."C",
    checkpoint_id text NOT NULL COLLATE pg_catalog."C",
    task_id text NOT NULL COLLATE pg_catalog."C",
    idx integer NOT NULL,
    task_path text NOT NULL COLLATE pg_catalog."C",
    channels text NOT NULL,
    writes bytea NOT NULL
);
CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);
CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;
CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;
CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);
CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;
CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.store (
    prefix text NOT NULL,
    key text NOT NULL,
    value jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP,
    expires_at timestamp with time zone,
    ttl_minutes integer
);
CREATE TABLE public.store_migrations (
    v integer NOT NULL
);
ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);
INSERT INTO public.oxy_calls VALUES
	('6c41fd12b922af63cd9152079f47aa09', 'waiting', '424dcccd31efb1c10d39d82ece785af2', 'ad3da8ef9e99abf3627f248deb580ec5', 'tool', '["user","order","charge"]', 'order', 'charge', 1, 3, NULL, 1798778749.24572, 1798778749.4773762, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', '\x7b226f7574707574223a6e756c6c2c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574c0a5657874726180', NULL),
	('ad3da8ef9e99abf3627f248deb580ec5', 'waiting', 'root', '', 'agent', '["user","order"]', 'user', 'order', 1, 5, NULL, 1798778749.2204785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a2257616974227d', NULL, NULL, NULL),
	('2333cbd385814a823bc9eb83eada8dde', 'unwanted', '424dcccd31efb1c10d39d82ece785af2', '34f0f67c488980c0afa1322d453edd1e', 'tool', '["user","order","charge"]', 'order', 'charge', 1, 3, NULL, 1798778749.5487895, 1798778749.5613654, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', '\x7b226f7574707574223a6e756c6c2c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574c0a5657874726180', NULL),
	('34f0f67c488980c0afa1322d453edd1e', 'unwanted', 'root', '', 'agent', '["user","order"]', 'user', 'order', 1, 5, NULL, 1798778749.5437486, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a2257616974227d', NULL, NULL, NULL),
	('641d8f33800c937995bccb00f589edcc', 'undone', '95b827cab787b9328770060ca4edb89e', 'b4db660688b39e3c544bf85f783ccbb3', 'tool', '["user","order","ship"]', 'order', 'ship', 1, 4, 'ConnectionError: The carrier is down.', 1798778749.6488338, 1798778749.6541336, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', '\x7b226f7574707574223a22436f6e6e656374696f6e4572726f723a20546865206361727269657220697320646f776e2e222c226578747261223a7b226572726f72223a22436f6e6e656374696f6e4572726f723a20546865206361727269657220697320646f776e2e227d7d', '\x6d73677061636b3a83a5737461746504a66f7574707574d925436f6e6e656374696f6e4572726f723a20546865206361727269657220697320646f776e2ea5657874726181a56572726f72d925436f6e6e656374696f6e4572726f723a20546865206361727269657220697320646f776e2e', NULL),
	('b4db660688b39e3c544bf85f783ccbb3', 'undone', 'root', '', 'agent', '["user","order"]', 'user', 'order', 1, 4, 'ConnectionError: The carrier is down.', 1798778749.6268868, 1798778749.6621919, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a224e6f77227d', '\x7b226f7574707574223a22436f6e6e656374696f6e4572726f723a20546865206361727269657220697320646f776e2e222c226578747261223a7b226572726f72223a22436f6e6e656374696f6e4572726f723a20546865206361727269657220697320646f776e2e227d7d', '\x6d73677061636b3a83a5737461746504a66f7574707574d925436f6e6e656374696f6e4572726f723a20546865206361727269657220697320646f776e2ea5657874726181a56572726f72d925436f6e6e656374696f6e4572726f723a20546865206361727269657220697320646f776e2e', NULL),
	('595775343a3f45dd768226fdc4769f23', 'undone', '424dcccd31efb1c10d39d82ece785af2', 'b4db660688b39e3c544bf85f783ccbb3', 'tool', '["user","order","charge"]', 'order', 'charge', 1, 3, NULL, 1798778749.630852, 1798778749.6459713, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', '\x7b226f7574707574223a6e756c6c2c226578747261223a7b22756e646f6e65223a747275657d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574c0a5657874726180', NULL),
	('a97db49c038d6d08debab92a31049da7', 'undone', 'c85c7df691e0f5f8ab77d428107f7d35', '595775343a3f45dd768226fdc4769f23', 'tool', '["user","order","charge","refund"]', 'charge', 'refund', 1, 3, NULL, 1798778749.664539, 1798778749.67733, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', '\x7b226f7574707574223a6e756c6c2c226578747261223a7b22756e646f6573223a22636861726765227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574c0a5657874726181a6756e646f6573a6636861726765', NULL),
	('6b6e5160c66ae0ed5d7c518ea1fdf96a', 'wrote', '1b98905f5f61be5be7ea464cc8fb6f89', '9499f2160204b23aa7a9cc18fb66e46c', 'llm', '["user","scribe","default_llm"]', 'scribe', 'default_llm', 1, 3, NULL, 1798778749.7559836, 1798778749.761378, 515, 1319, 1834, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d840d525c959640ba78f7b093f2e97119b1d82a4726f6c65a475736572a7636f6e74656e74a55772697465', '\x4a82a66f7574707574d840d492e05a2229a55948f7a601010023e8a5657874726182a5757361676583ac696e7075745f746f6b656e73cd0203ad6f75747075745f746f6b656e73cd0527ac746f74616c5f746f6b656e73cd072aad66696e6973685f726561736f6ea473746f70', '\x5083a5737461746503a66f7574707574d840d492e05a2229a55948f7a601010023e8a5657874726182a5757361676583ac696e7075745f746f6b656e73cd0203ad6f75747075745f746f6b656e73cd0527ac746f74616c5f746f6b656e73cd072aad66696e6973685f726561736f6ea473746f70', NULL),
	('22d9c0bfe55043828374008054753d44', 'wrote', '7132c0c987cc56baaa38846d48c9f27e', '9499f2160204b23aa7a9cc18fb66e46c', 'tool', '["user","scribe","write_file"]', 'scribe', 'write_file', 1, 3, NULL, 1798778749.7757847, 1798778749.7998798, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a82a470617468ab726563656970742e747874a7636f6e74656e74d840300e88025d29c992eb855a6fb984c9f1', '\x7b226f7574707574223a2257726f746520352c32303020627974657320746f20726563656970742e7478742e222c226578747261223a7b22776f726b7370616365223a7b227772697474656e223a5b22726563656970742e747874225d2c2264656c65746564223a5b5d2c22636f756e74223a317d7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d92157726f746520352c32303020627974657320746f20726563656970742e7478742ea5657874726181a9776f726b737061636583a77772697474656e91ab726563656970742e747874a764656c6574656490a5636f756e7401', NULL),
	('9d769471f4c57282a4433f3abca6f6da', 'wrote', '26916afeecc1a4fe6b6f7fa6f95052e0', '9499f2160204b23aa7a9cc18fb66e46c', 'llm', '["user","scribe","default_llm"]', 'scribe', 'default_llm', 1, 3, NULL, 1798778749.8099213, 1798778749.810912, 1851, 18, 1869, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d65737361676573c794439382a4726f6c65a673797374656da7636f6e74656e74d840d525c959640ba78f7b093f2e97119b1dc410a929bc39eec6426a68c1f02f1d8bb56682a4726f6c65a475736572a7636f6e74656e74d945546f6f6c205b77726974655f66696c655d20657865637574696f6e20726573756c743a2057726f746520352c32303020627974657320746f20726563656970742e7478742e', '\x7b226f7574707574223a22546f6f6c205b77726974655f66696c655d20657865637574696f6e20726573756c743a2057726f746520352c32303020627974657320746f20726563656970742e7478742e222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a313835312c226f75747075745f746f6b656e73223a31382c22746f74616c5f746f6b656e73223a313836397d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d945546f6f6c205b77726974655f66696c655d20657865637574696f6e20726573756c743a2057726f746520352c32303020627974657320746f20726563656970742e7478742ea5657874726182a5757361676583ac696e7075745f746f6b656e73cd073bad6f75747075745f746f6b656e7312ac746f74616c5f746f6b656e73cd074dad66696e6973685f726561736f6ea473746f70', NULL),
	('9499f2160204b23aa7a9cc18fb66e46c', 'wrote', 'root', '', 'agent', '["user","scribe"]', 'user', 'scribe', 1, 3, NULL, 1798778749.7403128, 1798778749.8252964, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a225772697465227d', '\x7b226f7574707574223a22546f6f6c205b77726974655f66696c655d20657865637574696f6e20726573756c743a2057726f746520352c32303020627974657320746f20726563656970742e7478742e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d945546f6f6c205b77726974655f66696c655d20657865637574696f6e20726573756c743a2057726f746520352c32303020627974657320746f20726563656970742e7478742ea5657874726180', NULL);
INSERT INTO public.oxy_checkpoints VALUES
	('f45e7b35-2231-47d5-9c1c-0fb6c8692ee7', '', '1f2059e3-748a-6127-bfff-7afeeed200da', NULL, '|__start__|', '\x28b52ffd609f000d0a00865447367049d401fcffef2a6c3088ef7d02abd99225ab81dc2a515af446648ad452a64d94bc552253fde64900b5411a0b425c6ed754950f91183e00380036001b8aeacb7d57e5509ce7b4119db87ba536c1c13d0c631063051c8fe761a0b140f040071ee8610b184cc1600a4783351214fc310222111e5c2048db1839150da3b364a83c922b81e8b40ddf3fe796e1df32b0bef91bb6aba2a0979a0924f452535a2c58c2a6fd566a51efd400818083078b73b4ee4c05aea9585c1dffba38172ad59fb19f2a87d2ccae1d44c3e79217064c24cf068aa8dfbf9574dcc33830b56d65384edeaaf6d7ed33a5ec0151bf7f2bb9dcd39e5273b9a7dc56fe0601e09208f0f050f2b8edba3fb1536efd5c5df2f784ada1f26f961baf0a91dfad0c3739610b0072965745d616a89ad40a9b427018e76db0e7309715d627dcfde6f81710ea0c'),
	('f45e7b35-2231-47d5-9c1c-0fb6c8692ee7', '', '1f2059e3-748d-6172-8000-644a41e2fa38', '1f2059e3-748a-6127-bfff-7afeeed200da', '|branch:to:workflow|', '\x28b52ffd605d007d0700e2ce332d80491d7325141ed9e31a961020554484a2b0894c324b49dc8edc8dd2cae422330384c5bfb1496b24507c1f6b513d2566eaf76fad8cf494ddcad73c8b0a2380e27a4879dc76ddaf585276fd5c5df2f7846e82e2df2c37660022bf5f2284d5859d9cd0310d1557897fa538398b8ba2fa33f653dd2c34b32bc4f3384febce12cda3fa72df55370cdef0b9644ec78295424442abc16f94eb95091297f3ac76a215772fe5223ad2b330d6181b38801e90028800123583a8450cc1c11a0ed678400c6254f85b04260f0e9516711b2797040a00cb98b1072e0bc5ca22353be4766dd6081b5845b4bc4a793b858a02'),
	('69ad1246-dd1e-4e61-8513-6b5d36b960bb', '', '1f2059e3-777a-62cf-bfff-cc73983d4a89', NULL, '|__start__|', '\x28b52ffd60a200d50900e61345358027ea33301d39d37578ca5f4224db6cb50e2bb075d0952c91292592326d72e47d12995e35ac47c57116dd13712a1c7499b9c0e4073b0037003400aa2ff75d9533719ed44294e2ee9d5ac7c1bd0b631163041c1054e08116069e087aa2872560300583291c0dd64848f0bf04803c6860891e6da3e4552c192c97e4461e4a6dc3f7cfb965f8b70aae6ffe864d4341d05bcd03107aab392d162c61d37e3b35a9976a703080c143c5595a77ae3693fcebe25cb0547fc67eaa9c4933bb4640347c2e79418044f25ca070fcbd919e1df72e0e5c6d5f188e92bfacfd75fb5c297bc3e8013d6566e39e725bf91b84822501e0e1e1e471db759f62a7dcfab9bae4ef095b83e5df2c376a26447ebf30dce4849ea1545c5d0c00339cd03d591d595ba06a522b6c0ac1619cb7c59e435f56589f70f79be35f40a833'),
	('69ad1246-dd1e-4e61-8513-6b5d36b960bb', '', '1f2059e3-777c-6a5e-8000-5deefb08f5dd', '1f2059e3-777a-62cf-bfff-cc73983d4a89', '|branch:to:workflow|', '\x28b52ffd605f00850700f20e342e80b939732599f4ad85957633724e1783a100c4ca24b394349b5d8b92c8e422330304d1bf6349d58840f13d6e43013d65e6f1f7523daf2729bb957f390cab1160513d8c3c6ebbee4ffc945d4bae2ef97b424761f16f961b210022bf63228413869d9cd0330d96ebe3df17e7865159547fc69654350bcdec1ae138ce927567cae5a8bedc77550d8337945cf2a6828293c24442aac16f91eb95091395f39cb6a213776fe4242a9e7461ac3136605000451e88e0e069d0d31e86f0608e077344200cd2b8f0bf08541e1cac36711b254e090a00cc70b7072e0045c822613b6474eddb087b5945e0bc4abe9d429901'),
	('8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', '1f2059e3-7844-6d04-bfff-55af941685b0', NULL, '|__start__|', '\x28b52ffd609b00ed0900565446357049d401fcffef2a6c30883f3392db6cc998aec8ad60f999132253a496326da2e4ad1299aa05f703f83540d1ada0dcaea92a1f22313e00380035001b4bf5e5beab722ce7396d4427ee5ea94d6070efc218c45801040ec7836140f168408e06d4600c162cb16089030cc64050f0bf088840706081206d63e454de303acb4fe5915c0944a76df8fe39b71f095c10e19bbf61d35014f4523341a7979a9242c11236edb7528b7aa7850704ac868a73b4ee4c0513fa45a9b83afe75717a2ad59fb19f2ac76a6657098786cf257b064c24cf06096ee87a76dcbb3030b58dc9709c3ca6da5fb7cf9472dcd0f5bcdcd39ef2badc536e2b7f730060410468782879dc76dd9fd829b77eae2ef97bc2b650f937cb8d9a0a91df31196e320b0070365641d616a89ad40a9b427018e76daee71096154e27dcfde6f81710ea0c'),
	('8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', '1f2059e3-7846-6155-8000-e8d40424adf3', '1f2059e3-7844-6d04-bfff-55af941685b0', '|branch:to:workflow|', '\x28b52ffd605b0085070072cf342d708b3afcefe04ee9f5b64b64c64e92ffed254d26c9a5246e4a467e92940258d5b922fdef27253620ffe728467edcd0f5acdcd39eb2e286ae67e59e725bf99aa771710460500f258fdbaefb133be5d6cfd5257f4fd82e2cfecd72e30440e4f74c8470ca7093137a05717175fcebe2e434288beacfd84f75e3d0ccae14cfe31c59779e681ed597fbaeba79f086cf25733a1538354824ac30f84c6abd92c182729ed35274e2ee955a45c73dcc5a6cad012861ad820302858819442c5a0bd07a40eb8100591047863f46802211716192b631e29309007b840250842c12b64346d7be8db0975504ceabe4db299419'),
	('8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', '1f2059e3-7888-6b01-8001-d92f77d26fd1', '1f2059e3-7846-6155-8000-e8d40424adf3', '||', '\x28b52ffd6052009d0700924f352d80491d732599f4d9e3da4b46ceab8c64156c9349662989db912528894c2e323300648d1b44862691d0ea6f7202dcd0f5acdcd39eb2e286ae67e59e725bf99d08d22c2209ccc3c9e3b6eb3ec54eb9f57375c9df1336888b7fb3dcc8a088fcce8910521c6e7242af10145c1dffba383f10a6a3c05c547fc67eaa9e4c33bb364416481d4c24b430f86c6abdd2e0217296ac3b533a90eacb7d57f564bce173c99f8bf3a4b6a21477efd41c22dcdbacc5d60a8048039107448040620f8949aba0b1188dc58838966331e1bf01a82c2468d8a46d94382509007b4481012b9862194621ddae08ba366b840dc42ab28f296614'),
	('8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', '1f2059e3-78de-61c8-8002-68c51cb0e02a', '1f2059e3-7888-6b01-8001-d92f77d26fd1', '|branch:to:workflow|', '\x28b52ffd605f008d0700524f342c80491d7325141ed9e3da0b468054110d92b532c92c25713bb2042591c9456606a01a7f6393d648a0b8db1c4fdcd0f5acdcd39eb2e286ae67e59e725bf91a48815928242c0f278fdbaefb143be5d6cfd5257f4fd8222afecd7263c313f99da1e22627f42aa1e3eaf8d7c5c9793400968aeacfd84f757369665707087286ac3b4b348feacb7d57dd5cbce173c99c0e0552081109290c3e9b5aaf3c80b0384f6a274a71f74eeda1e35e662db65680231a881e05020f8911484c5a068dc5682c86235ad162c23f034d1614302cd236425c120a00f699527ac6a47cd60ca3010f0f5d9035020456bd2daf52de4ea1a2'),
	('8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', '1f2059e3-78f3-6925-8002-c8a6deca1373', '1f2059e3-78de-61c8-8002-68c51cb0e02a', '||', '\x28b52ffd604b00750700520f342c80491d7325141ed9e3da0b468054110d92b532c92c25713bb2042591c945660680bd8d77798d04ca5ddb4538dcd0f5acdcd39eb2e286ae67e59e725bf9188563593812948793c76dd77d8a9d72ebe7ea92bf276c1113ff66b9b1c189fcce507193137a95b07175fcebe2d43c140c0065a2fa33f653cd549ad9d541218114c243420983cfa6d62b0f201e67c7ba330413a0fa72df5533156ff85cb266e23ca98d28c5dd3bb5878d7b97b5d85a02510441ab31502031028949cb005a0c68311ad18a1613fe9727b2a060618fb6d1e1900900f699527ac6a47cd65148ac2bd25c5b34c25e621581638a7906'),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', '1f2059e3-7962-6bb0-bfff-87050b6a32f9', NULL, '|__start__|', '\x28b52ffd609a00f50900569446357049d401fcffef2a6c3072de80009911ae3807f3f378dcd42d9129524b993651f256894cf59b2701d410ed152928b76baaca87203f3e00380036009b89eacb7d57e54c9c27b510a5b87ba73681c1bd0b631163042047a301391406a0a80014412cc18225162ce16030068282ff2500e441034bf4681b25af02303a4b8fe592dcc843a96df8fe39b71efe27155cdffc0d9b8682a0b79a0722f45673522858c2a6fd766a522ff57130804143c5595a77ae02d033948aabe35f1767c752fd19fba97226cdec2ae1d0f0b9e48e0089e4b920c10f6504827b1706aeb6311747c963acfd75fb5c297b07fc50462ef7b4a7cc5cee29b795bf392c5810001a1e4e1eb75df72976caad9fab4bfe9eb07d2cff66b9515321f23be6e226670b006e265643d616a89ad40a9b427018e76dafe770cb4a2c14ee7e73fc0b087506'),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', '1f2059e3-7964-6149-8000-949b0813867d', '1f2059e3-7962-6bb0-bfff-87050b6a32f9', '|branch:to:reason|', '\x28b52ffd6053006d070032cf332d80491d7325142e7b5c7b7610c0e962503c813499649692381e494e12995c646600b46fcf96a14924b4fe2f4101fc504a2cee694f79e1875262714fb9ad7c8ca3a8160112d443c9e3b6ebfec44eb9f57375c9df13b688897fb3dce80010f9bd12219c2adce4847e59a85c1dffba38350a6aa2fa33f653cd2434b3eb83e3383fd69d211847f5e5beab6614bce173c99a4d435f960c3e935aaf3cd050ce73da884edcbd5283d8b847598bad35e0789e088a080a20e68018b40c1a8bd1588ce859cf62c29f22106960a81842dbf8704809007b4401398a70c5c47470e8823711e0a2eac571353d2b9a3203'),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', '1f2059e3-79a6-6e07-8001-fb4792f86740', '1f2059e3-7964-6149-8000-949b0813867d', '|__pregel_tasks|', '\x28b52ffd60ee00850b00b617533b506dd30148cc0a483407032724e166c8ac7d59c5a016210346af4c4cec4e2590928e1db9fb27492904137ccd5d1b9271bf916d4cc5993666ec6e2f480048003d001fa1e4ce69ea851c2c402a1e15bc81ef2be489a754edb0385770311472f752ade3837b18c624c6044451044d26910290144112c41254308a0a46319130c944087f8c04c68509d6817fb14660005b38c944e31e66c4c7a54354104184f51160814301003300e29bbf63db78071f79f9b8f1d440fdcaeb814f732f86cf42f9dfa464e08bedebf26d3158ae19c1e52c2b01ae8e7f9dac368e2503b164a87e25fba96a2034b3eb86e7e9e8cb538a2f51ad7732d83cced3baf30587a3fa73df553517eff87cf206c26d0a637c0dcb4afc715234dcd3ae66863f4e8a867bca6de7733c8e35f178583e522eb75df7213be5d6cfd5277f57b179c8f06f9e2b372092df2f1923bcb8cd2a7a4682150b007b44018d15e18d8e3d966117f32e01a36bb3546c4004d18eb4ae999fc2a001'),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', '1f2059e3-79f8-6260-8002-140a5139f6f4', '1f2059e3-79a6-6e07-8001-fb4792f86740', '|__pregel_tasks|branch:to:reason|', '\x28b52ffd6092006d0800c6d0392b70a93afcfbdd0a51fa044bb5cae41f03ecb76da7c4a5925ba90549640a9eaaf09237430a9b1cffd7efd62a33002a002d0015a595a49659252d34726fb3165b2ba001793c164480c0c1061cccb10a186bc1588b4763351411fe9ba9b290a06193a631e294936f44dd97f29132bff53d13947186cf7b452386aedb0c3e9334d6361029f8c4f593dac876cc0c1df806cfdb1a1ba4b8ef9c0821c5d9d615740f82c6d3edab8b95e8f24d19248c070073c9fc2af2cb046578d7d3619a02fbb02d1df792abf6ecc3b674dccb6ddaff99121a450202f350e251d9539f5a97dbf8797aef7305dbc3c5030c007b4481902902d3898dccad5d4c4130185d9ba562032288e6854ec4d5f4b46aca0c'),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', '1f2059e3-7a1b-6067-8003-6a29a0779116', '1f2059e3-79f8-6260-8002-140a5139f6f4', '|__pregel_tasks|', '\x28b52ffd606f00550800b6503a2e7045eafce777e986b26c1819d360c73320b597b49d129792b869119344a6e0a90a2f8ffc1b9bb8c3efff1076197333002a002d0056a593ac965921ce53f1280c638db18182c92149080409533398dac4141cace1608d0389498c00fe186802d1706911a7f1e1921143d7ed06bf411c6b2f7c22df87baaf842390f9adef991d8b33a4bcf7e3e011d7cf6a1fdb31d373f906febcad516211f73d1321ac32ebda82be6178f07cfbfaa2f5a9bcd308e8da045c95ccb72253991d0bef7a4e4001fbb0299a47255bbdd9874dd13c2ad7693f27822e8c0580eb21c4a3b2a77eb52fd731e5e9bdcf167414950a007b4481102bd8c8b2dac5144bc0e8da2c151b1041b433a1eb6b142a0a'),
	('turn/wrote', '', '1f2059e3-7a23-68c9-bffe-0bb3f806e317', NULL, '|kept|', '\x28b52ffd20ee650600924c2e2c7069dbfc7fbfb590d3dd3474e95038c2e6d5c8364b2f3574904e917b40aa423489b5cd97a3ac8702803fe20f0aebf723974faa9afe52a03ca47e23b5d5a4e169f5874f8568752bb1aafb4309409da0a77cc26463ec394f2eb11f2f94bb19d78c86c32623a7648db564b48b031587f70872222c046a925cbaac782385b69aa84762e15a774412deab283e60e4b5c68339c1dc3013b8b7b8f60a986e5c37cd068c178c178dc64da0f21742a11024e001c1f0d03866b4cf4b0105003dc3cb79d9cd100c622e12afc052');
INSERT INTO public.oxy_cluster VALUES
	('dc452500-fb6f-4af7-94bb-6dda70312778');
INSERT INTO public.oxy_commits VALUES
	('7ee0f8f3-3a21-4bfe-819b-2662e786f97e', 'c2d259ca-485a-4387-94fb-ca49f4a94b9e', '2027-01-01 04:45:49.614197+00'),
	('8c8fdf5c-e958-44e2-beb0-bcb1137bbe9d', 'cf73c7e4-a387-4979-8604-12e152ad2c1c', '2027-01-01 04:45:49.827217+00');
INSERT INTO public.oxy_content_uses VALUES
	('f91f833b-3a73-45e6-965c-3f58d67d227b', 'a82acbca33c68ccba4ffe08e2a268b899720df26', ''),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', 'a543b4121bcb9c1f73459440d6084a6b8f8112b1', '');
INSERT INTO public.oxy_contents VALUES
	('', 'a82acbca33c68ccba4ffe08e2a268b899720df26', 5200, '\x28b52ffd605013150100d04f6e65206b6574746c652c207061696420696e2066756c6c2e200100ce50f7730c'),
	('', 'a543b4121bcb9c1f73459440d6084a6b8f8112b1', 120, '\x28b52ffd20781503008287171790a71d60edd75e92ed64d4ffa32d94689249d17c77c10c29257429999d1b06fc47089633c55f04cd39ab5691d197f83fc1aa7bb533b955332edb597128000541e0ed0543089d2983b88cae2d9fa38b9ea15e88918673a8ccfdc079430100');
INSERT INTO public.oxy_documents VALUES
	('sent_event', 'waiting', '54bdbe1be32bfd8d1d5a1d3b6757c64d', 'f45e7b35-2231-47d5-9c1c-0fb6c8692ee7', 1798778749.5895462, '\x6d73677061636b3a96d9203534626462653162653332626664386431643561316433623637353763363464a9616464726573736564c4156d73677061636b3aac486172626f757220526f6164a0c2cb41dacdcbdf65b97e');
INSERT INTO public.oxy_events VALUES
	('waiting', 2, 'waiting', '\x28b52ffd60f601150a00b6543e206047ac035128863ce9c8667428a294942834a8206ffb0becb36f2b2300807301340033003500c6c212696c3a761473d9f7f84d465616720f2f0b0a4beafc00df0eb743e3d39b66a3d250da87e70243ff90cecc3e0f133cad24098c10331e8d8b35fb61c880eb1321811f88db8fd20e336ba894e1dea85459e9e1b9f2031dbe72d36c7cba5259a0773edd88ac9075fb798ade850d38bca13264f003fcd30e13404cdda7334ea10b7b10b7b6d20ed70ac5a7f35a582d3fa5d44138b996904e36e22d010442143167b44469337505e2e1f9a95dd7e6738a19ebc9581c73197b0b5b72ae160f9624421419886b8a3180d71ce21cf2dc8297dc0119008d0b426fee042e88935c36c81061265786bc05c0a88086758f26030c0d80a40290521200e84704b7c7ccdcdcce19ee298c2015395665ca930b4d2144731b33c98a775366'),
	('waiting', 3, 'waiting', '\x28b52ffd6083006d080086523a233069aa0e63506642aab1959ad9ca48b5da21639abf6fce2481c4368e1954d05050c1012f002f002f004a1337495a94203022cb6bee0e2788e19467b8b7e496f37d5dcea95781728de6dd59b1e833d659da5a19e14b391c020ce9bc3b658adaf775e6317b9888e1b324d1491a2546db1ab7c8cf42052e4439d11bbfded8aeb3c4e6b084411a7c01d081cbd1227e8ef89a85152476e52a81e917a2563fb81fbced0a517336b76469efbea053e2de075196e826dedd99060844a3f100838141a0608000e0eedcdbf58ba22ae9de95a2abf975494e3dedc25bda504ba6b4422266cb8d31d61c0e44f6080c001e9b7e116b8f6c18b9185046812edcc43323c0af9e24d4243d681220efa6ce'),
	('waiting', 5, 'waiting', '\x28b52ffd601800dd06004610332230893a0753c08384db314e8de373891c5816e26a660e1fdeeb6f4850f0c1c2c018072800280029004d628ed21e6d58a3092fb7c90e6879ddd755cce965c4f7be6ef2f219096b47fa0a85f00be70241014951d12d53d3bae874bb01538697bf50e7f4ba37befc4869c3e93f8953600a679ac341715ae2189ecfe90001820280012f7f75a1d30a37eda40888337d8b58f7f72273468fc721a5d2327c8711b1a89ee451e4bbaa397d5851cc7980327af84ae289fe499284419aa628d29ab6204fe20e223166b94191163e1e3c03005a3a9f10ec1a6f2a4214'),
	('unwanted', 2, 'unwanted', '\x28b52ffd60fa011d0a00d6543e205067ac034131bc106dddc8138a5448487c206266c18236c035cca9613233136a350033003500bc10168f63a925ac010d9738c7601b100c025b7f8f0686e3944fbcb7e496133efd791632cf9cfd771e40f413e9ec6cad7c78528a12ad21ac50acb1b55aebca1001d3a745791780db9569c9ce22e874b8173234d2f977a65ca1bf537e9e854f6728177a094f671563dc74bb3e456fc306fc1d41192278e2bdb6e403e4d07d7ae4965b2021b8b499964c29049fbe8c5dc618a278d014ae319a02268a1501cb124548e29a4b73363b740bf0ef1ca3dbb8bc5cc3096cd6e1962987b8151bb8d63a0e252d513470ac2d860024acb9d65cd2d47b0c19008ebb8073ee042e889b5c36cc1061285706bde5607225005b0e691cc41086482a402925c1f079a2b83d66e6e676ce704f6104a9c8b12a539e5c680a219adb984956bc9b3203'),
	('unwanted', 3, 'unwanted', '\x28b52ffd608400650800c6923a2340895607a85ead2c17a53287a21792f24033bb9825ddae0d7e3c91e9441532866118102f002f0031008a61bb16d63005dd534a316f878d87a18c87b477e48ef23d3dca46afc264eae4dbd9f1e843d279b19432c2934a24023c194ef9f6c951b4efe9bc40c8aa599061d4b2d02a4f6107c6d6730c90022df54c66f4424f6708d9c265c51c1f9e0bcc292e798765258ed3ac6459ce52ca719a724de0f9a4a0f589f683b74d9f48cae68ebcd8b73fa65c70ef7b167319efed010a4524f200840142a0608000e0eddcdbf4298a6a6cefeae82a9f0eb9e32ec4fa76f6d391e7acefe94ad95d6b350b1b5c120b00a3b60cc936908b016514e8c24d3c3302fcee499651fb044d02e4ddd419'),
	('unwanted', 5, 'unwanted', '\x28b52ffd601900e5060006d0322250699c03a03a8884cbf88d83d32ddc64749f24ed42e05a0c6a145b5eb433aaaaaa1a280027002900cf93380db1e8a228fd7a53dcc1acb7e376117bbe19f13d6ea7f83a3316fa8e3c1f2c84bc782ac3045074eb90a25d7cbe31025bc6d779b1eef976dce0758ed0369e57bb006c7a92a61e45684ada21b1fc9e171828300820f83af7366cb70a2e2698edeb443b7e2fb267f3783084f659878f614c2ca2f73ca14d7376517b9e6104b16762b2795c497655351978719083933808431814512a296250a58aa254438e09010400309d41c4c184602dbc490b67'),
	('undone', 2, 'undone', '\x28b52ffd60f401150a0096143e204067580773d04fa4913a99a83fcd0dde2917566172cdb345135e96c9300c000434003500340089db5c3ca1522ba64612646603c6a054f0ee52406959e913ee97f6a5351e9d615e54985aefdd9b00719f40efe5354d1b8e8c240988210b05e160197c9b760e6d8f0889fb407cb7512eede5216c5dfabea85869ebdddb76e3dcdd36c3bc7874c576e1be79f404618c01b2af7db7397a5e5003ee8eb0ed1c9e706f2e6d83b3d877f4a65552273e7b954bdb5a271e7dc6a76232e66433160a3217466355a804c2f31c8b0709d57a7bb1af10efdec7445853514e761ccc9a944bcdf4924aabb585ac234184e761c6cc0e0680a8c6ad31d20cf719008c0b0267ee042e88835c36c01061225786bbe5007225e85a0e691cb81006472a802825c1f0b921b73d46e6e676ce5c4f0107a9c8b12a539e5c680a219adb984956bc9b3203'),
	('undone', 3, 'undone', '\x28b52ffd6082005d0800c6523a223089580713c45e400fb2f0aa88b292ed266048f37fc40944ffc9c66b803a581818e32f002f0030004b8c6c49f5d4526c5918c3ee1e190d473aff70efc93de93e7d52463f85ca10a477e786a3ff4867e74110233ca944225c39567af7cacff3f6e90ac25dd516c99a846bb155cc28d89a62501418176c2a2ffac9a7ab836494656d94cae1d094ad21c9d216b29824220b42034b1a6c88a304ae4f0a287ac2fd605f43cd4369734f76dedd1d953adc6f9bca4e7d8bbd7b0ac5c2c2031006088182010280bb73bf869e9e279aee1d353aa24fe749e38cf6d56e7a72add13e5dee5bab122915b9c882010b00e3b119926d201703ca28d0859b786604f8d593849aa4074d02e4ddd419'),
	('undone', 4, 'undone', '\x28b52ffd6086004508004693391e6047ac0301f10bd1d69df39bad5c612bc6300c4a2a0f5c7eeb800800e05c30002f003200bbed502a416a8b42117aea8c847cdd0928ec22bc61bd21378cfb738661ab3031f6d7b9e0a06f38e785cdc9043f8940080201f3eb2cd9c9f875c90cc3f6e7a8b55da4c93bf4b5948e45ac5053450a04692e35457240b3f7f35dc74a8f57142def216f89d4540923d14424653822b5561c86b69edc18b0fc29cce684f581653d158661313637e4857dfd40c6859bad220b0285c2e1a008a9260440a54493445562ac3b6ec97afe1c0cebb32113348b643f67181d6c96c9561ab294cdfefc2d4b8b8c0b00a3b119826d508b0b6310b0c5d5a1691de0424f1266921834c916efa6a2'),
	('undone', 5, 'undone', '\x28b52ffd609e00050900a6943f23308b5607334c354919bac4b2409495d4a2628a66174999fc46330f7d0550630d0c0cc335003300360030499caa631c47b1389a246b59e07a8a6acefea0679f8c7760efb81da53e3d4aa8db02ef74f2ec1b69e83ba4afa3cdb9094f0c83112c1ddb4d1f8e408f79f6e57d2ccfce0b81347dfae29ceab2149059d029c5e8b2cee2d66a92a6714fb987f7d10d3e5df5adb3984fc7658ef4e9509bd24581b0819a506ead84a2582aa11ce525947309a32cd7732385e5a7c68cce6047d0d6f38148d9db711dedec0d018dc6c3c307160605010467df6e3d9f0e1019e4434c08c10b313745ece300c158322fa2845a37462970f68e221dc9a76f942f46dab8030b00a3b119826d508b0b6310d8c24d3c3302fcea49c24c128326d9e4dd5414'),
	('undone', 7, 'undone', '\x28b52ffd6008021d0c00161a4e22406bf34833b3f4886bd108fca66d9af08468d6eefa6adb750b36b5f6a4a8280a30014200430048001c172de3dd789e8b364118636a6c2e6d42a59698da25d8da4ad68252c17d2b1d4ccb4a17f2f6693fad71d1d2ea786ef07660ddb7bdf0f00b41db0d3b4e2b2c5a8b45689b56499fc8feccd3767fe2a29d91554cca9c6bc68482ad2514d654423945261484c9a2b477fa61685fc458bc4d88fc0ef3b41b7ef0daf473645cbab7f3ec5befc72389150e326cd912b9644b49740a4ae6f8f1e0c83c6a7db6408c486407080e0c020af66d3fbfb36801a8439508c781f076b87344740301f1bcba13d0eaf8d89456817dfbcfc23f75030c4624e2d2a2d602708a35c69a63ca5bd9ef11c85be7692b3c8d33da6e9c1b7151ad2fe933dbf76d27c5748ba928e75228da62522e6a264e2a2d8c2d6e612c9d4a941a00892b3cacee0c651098b916144d18cd950170016094469a0c37347049176088660f40bfbb05efc95b6a646e6ee7ccf51470908a1cab32e5c985a610a259b4710b66be252faccc'),
	('undone', 8, 'undone', '\x28b52ffd608b0085080036933b234069ac0391a1528c1665198f4094920287b4b52a290523d516f80526d28851511417043000310031008e21436003d982bc6739e83cfb76a880184ef9467b4b6e39dfd5e554f42a509edc7c3b2f18fd863a473b4d8c70c50e87f4ed4c19d2f976ca92b4efea8b129fc6590fc6465158e340c8acb8ecb216c67198878128277ae3d59d85cf42926595c76dec481cb68ef524f058ce214cc25c4f5c13985e21d439a29b98ea0fed076f7b82a4399b5b72b46f67d01971ef832894357208c4c2c2030c06068182010280b7736f4f579254657bd745d779759613cafa9636d49229adefeaf1ed7a4b126313dfb11c0b0b0073b219b6cd4040ac8c025db8896746805f3d49a8497ad02440de4d9d01'),
	('undone', 10, 'undone', '\x28b52ffd606500b507000691362340699d03716825959aa5bc0fbd7272e977aed44c2d0c9634dca65158c7f566581505982a002c002d005c75bb45b86180b496dd8a28abb91ca30c78fb8c3ca3dceb5b76f3db398161fea16786b32c46b8469214050400036fe7e9a675fdf5f6572d785dcfc58cdc7dedf57ac48119ed1a7b401a47f9e20182880bf221568574325eff766687c3ed1f52d3c3756c190542076ec228084a940762098b9497308a4a340a444d8b2f05eeeb051401d3748ef25dcf9674ec35a1483a354c0d7ff182dc6f671618390fdb079d65819ce7bd8641c6318c699ea7899a17080068223f3c7231b3f11d05f2563aa3169728a298f8b8e10c'),
	('wrote', 1, 'wrote', '\x28b52ffd606f00bd070066d135205067d50641319ad08656cd9219b67b5ffb88aa06e0f04dfce88c93173333b3062d002a002d0088d30ee45018022136bcfb6368f6a1a62bdc7bda9e28fdba24a5361245f5dd9720d157ac6f94efede18b1108014d4f1b6582a9683bb5e1750cacefeecbfbaabbf34a52ead71b5e814ee8ebaab455140762982ae6929904059adc4d4fcb5ce9d711f7c144415a2264a02668305036830d06cc809ca3250ea3f4db0ab1fc5520b80f68f60b85c262c1202c39da02806d619685c185b93fdb9cfdbe16df3670c0dd13bc15e20af7d7d31eaa88f3ebdb14070a0053b70c7736900a1948458e5599f2e4825308d524c84cb2e2dd9419'),
	('wrote', 3, 'wrote', '\x28b52ffd600e02950c00c6d8583f206fd31c009c4e234c2dfd1180109df288fc7cab8121604781b0b9a08e95ed3dadfd6fd3280929ea8c82012d188bca93a1dd6ded8a3b6a5f03807c25811f05440042004600124481584489ad49cdd563688e2498b50863c4b744d3d380133c7466ec412c9ace283660045aee90ce8e879eef495f474a7e4e52da9e67387ad3f18aad3da683a1f17810166660045aaeed6f86d70f7b379acbe3b64e4a7e1f182943bce72bbe382aaddefc5c2d8191d2b5bc1c0f417ecaaacf72eaa5e4c7794c3a6354b444ef35d660ae50a8544685c827c50211f8aedcb6f3b66a85eb92d64d07082b8283ed79ccad2a7bdeb46eb8a0e5feb8b6ebf95aef33d1da61ab308ac42d4edaabb48925b23489a6299a440a922a5409027cecfc85b693dcb4430e00189181f1b1f317daae6f665a211d5eb1bd57830d0a1b10264490c0c0f3e6b6178b02171209a785030b1702021756789c5080a26fa62fe57c98d46ad6506f290a92a111100f003404820107f3904795f0faa6ee568ecf3eeb87602a68b38b82db5828011421e72c36af72cc512e5aa828'),
	('wrote', 4, 'wrote', '\x28b52ffd607d00c50900e653473870b7cd017c9503823361fc760f816a34d8e6bfb234d81ce5bf3b9324624db6f9d9b6659234c92bc5f5314659db2bbb8b4609b93eeee1900338003400360004de9391c47892a39c7b8c8882a8e83949f259b98612821436f28a2e2bb60178cc1fabbd51ca1d69ad7ff187e4b5895b7caf3b36044a00886e714562abe5cf1d6d01a7d78cfe978d60dcabcbf6b558a794dbd2d3f369aa26f5744366304750f51ce4a6079a103e18ad379e678fb9b5591b80d0258c26e8319c0eec083ad4e4e73c92f438b3722faaa8696123aff8d733885bcccd34ca44f3df48293786d6fa9a3f169905b2408340c18346fa5bfebb35c8541ca811160c046418240e2e129c4382a7f8867f5cde6e07349e1fdae43ee68eccb27cf1af36529157f466fb31080064ce9288c20458280cca9573969af73be628172d5414'),
	('wrote', 5, 'wrote', '\x28b52ffd60aa0035090026954124208b58076378de847c14ccbc0fc853ff640cc915581b10490b708d5ae5a152c000c08c0837003600370008f798c39843304e7318c7dee368320aa1d61e0f490f43953a24be296eaad2af53556ac960f9cefa786e3cfa907566c87b59e1eb2914010c6e491f3b49d1c32d59c7e399a764e97dbce56992f4ebb471dc343372164aa14448c9b4e95863cdd222081d7c2c23b48cbeee1cc4bcd656f4eb10320499a63909230552062a4e249db2bcb728d1648e994ed397ab05b65f8b75cbb7ba223e81cabecf546b7353cc908f7fd81a8b4524f280844142a0608000e0f1dcb2efd70fddd0876e484cd926b593cbfd9809636dbd84bbda83c777d5e8aa7e9dbb5a0795b69fa6380a0083b219ba6d60180650c35e3c3302fcea49c29ce54b4d02e4ddd419'),
	('wrote', 10, 'wrote', '\x28b52ffd605a05f50e00e65e5b24206b6c0e204d8fc23d51ecffea0a362d5221d830b00a82c13fb464eb24a830011200750150004f0050008c4439498c6f9bdd45911ca2204ca250efb98872422ff5f69d188ad928ed422d8b73ab384aa3888e4a1af798667a879faa88a7691d836f8bdb9af1ed526e8ce49c7d786e3cf4b1765e6cadcc78639e27577cfb7b3cbd8551dc3e0af1e2f2100eb50e91281409829210b7480ed395af05a66f503be57afd815788db35e2b678b1877fa073c1bd31a20c29a396d7523c1d9e59aa68ac87a72ce5c6b747c63113dc74bbbe6550f6443b74a21b1547a6c7eca3723f480782284d71704f8a70c09657657a58b3ea2bb2031f10cb8a8ab82bdaf01c72ce83c3b39cf4d8035f31f8da1633ae05ddb7734fda109776d416531a109465d963e4f6ecb744e124f0d56285d9515f0dab3a06afb707081c080c181014001c9e7bbbf6d5e86b5ab3ea65a05ca5892493c5d173dab7254fc79669d7e66950962d89f21ee2249e6b9ca6715e93c04f01272040826406650f5563b8010b49ec83b938ba1501c375ebb9c452402019708b262043f6b168ac9aa6c1d315c23eda368d235d828c83b18d08e184f60cb866005d197f9acd22019d5dda12809edbda4a26491c844d0a19be61c01039a0e2deaa0d8e5f5d12ea901a55648bd70851'),
	('wrote', 13, 'wrote', '\x28b52ffd608601250a0016164424108baa0e0e52f025e56bb1370c8ba9d3fda770bb50f60cb482eff8cf1e2851000000e0383a0039003900cd3a8e44259c942f02c4c82c52a32c8ae316eabde61d7eaaa29de87c037ccfed49e5db27ad3a32f056891e7e1b907e43fb3262adabf0e6dcf304546c128740b88492948691124ed7bd1696dfa0073e41c6ae51cf65440853c6769411af54b1ac875fde7a1d9ed7b2a27c7bc48bd0917abb74027cc0605b575d6693567dc97d2c83d6aaa868bb62c7c32c4a1787efabd1177dfb3665878cdc51cf65bee4dbdfdbe931ced2c447254f322f490410f49d747afb566ac937c63d0d8a38ea8c8b7b1a14895c40b1500c181014041c7e3b767dfba11f7de846b57299d166751b223145591a826dd31100d1da134ce6c1dd42b08521c8dc077a1623d973a999bab9bd33dc54c8412a72acca9427179c42a8264166922defa6cc');
INSERT INTO public.oxy_journal VALUES
	('waiting', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbdf4fb86aa4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca6636861726765d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203432346463636364333165666231633130643339643832656365373835616632'),
	('waiting', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdf5dc39fd9203432346463636364333165666231633130643339643832656365373835616632'),
	('waiting', 2, '\x28b52ffd601500e50600628d312e604bdc802cc8e8c34c000650ecb7b60282a5ff882ddad85d2e1b5f42ec9c10443193d10aa1173680b697ad61807513197fce26cce20921412d5d3389c3635ef7df88de090e0b6db9b6173e62a403390fc5e76964c548185593924d1579a4a23fdc86f09ef4fe46f45b5ef517e5f749ef31afefc06df07148caf80de8ce64fce1f3676cc8e61dbafc08729bae6ff0926a2d9d3f2b7818681050344be785ada6b845a134bb137dc8e33b4d4a008c00d0d6e27d51419031a1c0704ceeebbc1914a48bf20bc9580600041b656586caca015c2c976559146d4003'),
	('unwanted', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbdf631e68a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca6636861726765d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203432346463636364333165666231633130643339643832656365373835616632'),
	('unwanted', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdf636ed7d9203432346463636364333165666231633130643339643832656365373835616632'),
	('unwanted', 2, '\x28b52ffd601500e50600628d312e704bdb76a92112adf53fbaaf3f2f830bffec8d245adddd4ea4ede626b29f9a0001bb45b6b74c63737c64ff3f0105938c3f5b5165f1a4b0a093ae9644e22baffb6f44ef0684033df9b51fa03f873bb39170bac7398d8c8e3467f390cf73af41b754181883d8df88660d269f92fc32887de5952d2c95e6f88b11be6bee988d3f7cfe842e12bc378fffbca5a2eb2bbca4da49e7b7122606220498cbd249617b314b83a1d4ba117dc8e31b454c40ab00d0d6e23d319019940b8c02ca7d9d37840344497e21b90a0600041b656586caca015c2c976559146d4003'),
	('undone', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbdf685f24a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca6636861726765d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203432346463636364333165666231633130643339643832656365373835616632'),
	('undone', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdf688931d9203432346463636364333165666231633130643339643832656365373835616632'),
	('undone', 2, '\x6d73677061636b3a919ba473746570cb41dacdcbdf6985aea4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca473686970d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203935623832376361623738376239333238373730303630636134656462383965'),
	('undone', 3, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdf698f1ed9203935623832376361623738376239333238373730303630636134656462383965'),
	('undone', 4, '\x6d73677061636b3a9193a5656e646564cb41dacdcbdf69d741d9203935623832376361623738376239333238373730303630636134656462383965'),
	('undone', 5, '\x28b52ffd600200250500324923297055db7ce83d0602f7ff2f7edbfd1bf1c62b979f248979ad6d4e96625d8c67420a9ab0cd08057e17c3dc1edb5ec11519a293ee81a4c2213ae778928ce4c3500221a38391045b169079ff67ebf2be5ad82274c563a3b33dcfff071b3f1a6d7aff67b4cf0ab9db1783acdaaa5abf01aeaf520bf317d533365f0a4300304e47815589a5fc77a39922f055149d0406004c43601675de623a185c554c53af456e2103'),
	('undone', 7, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdf6ada45d9206338356337646636393165306635663861623737643432383130376637643335'),
	('wrote', 0, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdf71b01fd9203731333263306339383763633536626161613338383436643438633966323765'),
	('wrote', 1, '\x6d73677061636b3a9195a566696c6573cb41dacdcbdf7311b3d920373133326330633938376363353662616161333838343664343863396632376502929195ab726563656970742e747874d92861383261636263613333633638636362613466666530386532613236386238393937323064663236cd1450c2a090');
INSERT INTO public.oxy_lists VALUES
	('\xa929bc39eec6426a68c1f02f1d8bb566', 'f91f833b-3a73-45e6-965c-3f58d67d227b', NULL, '\x4a9282a4726f6c65a475736572a7636f6e74656e74a5577269746582a4726f6c65a9617373697374616e74a7636f6e74656e74d840d492e05a2229a55948f7a601010023e8');
INSERT INTO public.oxy_runs VALUES
	('waiting', 'waiting', 0, 'f45e7b35-2231-47d5-9c1c-0fb6c8692ee7', '', 5, 'b2265aca5f254fd8b6fdc390e2aecfb9', 1, 0, 0, '1f2059e3-748d-6172-8000-644a41e2fa38', 1798778749.165931, 1798778749.484524, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607800c50900d6164b3160479c0e508641991535346401f4113f902138ea8c8af8a5948864fb7bbb911452ee4447c1aa15ffadf1ef9201b6a8033641003b003a0077f00cc77114cd2211d8e422a186213d6aa84901fd4150060de95af321085f867638e080c21e829015e07ebf20d562659fabd9ef70e0b410e0b0404063c247c557d2e4f05c7b6f68842251905ade82f13ec20f2718eb815b6518ffc2d7f689b72e1836667b40742b060c1bb3e5172db648d2b54fb8dd2e5d0ac11152e7c6aea260b571ffd0e6124856a9c63d2125936f7428bbc6ce92c937abd5d855244f5d2301f7b05abd607c6b6a17610aa6179bbf134cbe31a92318bff565001aaf556ac140beddde7aae12450a473a789e4402c2069d04368ce7006a240a7a1ac408b170a4c8a0e1d3d39765de1bd8fb046dec2e997cc2060200de8a88260e450a', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726181aa696e74657272757074739182a26964d9206261376337613964313863666439333830643831353537366532363238303965a576616c756584a474797065a56576656e74a46e616d65a67061636b6564a5756e74696cc0aa66726f6d5f7573657273c2', 'order', NULL, NULL, NULL, 1),
	('unwanted', 'unwanted', 0, '69ad1246-dd1e-4e61-8513-6b5d36b960bb', '', 5, 'b2265aca5f254fd8b6fdc390e2aecfb9', 1, 0, 0, '1f2059e3-777c-6a5e-8000-5deefb08f5dd', 1798778749.5000458, 1798778749.5701504, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607800c50900d6164b3160479c0e508641991535346401f4113f902138ea8c8af8a5948864fb7bdb7eda5dee4447c1a2d1feb4843a5c06d8a20ed842003c003a00c9187b125f484d2421a4c61d245803410f6b120c628e0341060d0fb6e64310be0c0d73c001853d04e12ac01d5f41a6cdcafead5ebfc3916e21c061818086cbc7c455d2e410618b6f6884225190dabbc5e27d84634e30d42377ba2c7e95b1ed5f9eba58d9f9da03a23b3158d9f9dafb26c516c983ed2eb75ba5cb40e02032e7c6b0a260b573ffd006134856198ddb2525f3dee950868da125f3deac5463589144859d0460cc69f562f129d730c2144c6f367f2798f786534716bf355e003aab55c68281f7867b2ac2caf34b8a28d339cf69a43c889a882d58232da26c10ee798a3f0a8386bba8f1cac437b2f709da185e32ef091b0200de8a88260e450a', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726181aa696e74657272757074739182a26964d9203437333634363964623066666335386430353439346637643066356132366137a576616c756584a474797065a56576656e74a46e616d65a67061636b6564a5756e74696cc0aa66726f6d5f7573657273c2', 'order', NULL, NULL, NULL, 1),
	('undone', 'undone', 0, '8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', 4, 'b2265aca5f254fd8b6fdc390e2aecfb9', 1, 0, 0, '1f2059e3-78f3-6925-8002-c8a6deca1373', 1798778749.597631, 1798778749.7026541, '\x6d73677061636b3a84ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fea769735f62617265c3', '\x28b52ffd607700cd0900c6564b3280a749076c0cf08dbca0b0f6666d6202c8c84dc063fb564af9562e696513b2d3def2e598f02024fd11119caa054858bdb60143003b003a004e6b98f7125e5b0ef43c8b513cce7206306e39109410c03c10c28383acf90e85afc3430b2460d83b14aa03dcf19323da9cecdd6af53318d91a00201a1058b46c443c051144842c7ea10f09840162ee148af70f8e19b1488ddca8a2f85346b67779a94265a7630d876ee44065a763ee9b1253200eb2b7dc6693ee53f05a068ce184c16ae7bea10c2e80ac3ec6dd527271ef642843c69072716f5689319c40a2c24e033066b45aa1f8526bf86089a5379bbf118bfba229030a14bf3556079dd3ea6b40e0de702f4538c91620d140ce9b0426b19e828196e279cecae66fdd312eb325c2c35bd4585de217d9fb05650c2b17f7853d070200de8a88250e450a', '\x28b52ffd20d1e50400128a232590b56dffff97c0ede54d54ed4d57262799f6b0dd64ca8da828ff22ba4d7a29a45a5777085edb34f257dfa6022c89cce214b8714912c2e2769b12d9630a6bce35a6ad6a6582d77ba03243d083750aa07550bdff3305f07e3698420e76fe3df0580db76f2316d20cdf25c9f52cff1f5cfc1c56f3fe6f68971372b7175c356934a95701cf37256a6a14f0458eb4080300501804177e92279c01', 'order', 'ConnectionError: The carrier is down.', NULL, NULL, 1),
	('wrote', 'wrote', 0, 'f91f833b-3a73-45e6-965c-3f58d67d227b', '', 3, 'b2265aca5f254fd8b6fdc390e2aecfb9', 1, 0, 0, '1f2059e3-7a1b-6067-8003-6a29a0779116', 1798778749.715035, 1798778749.826888, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607a00cd090096d64a3170254e07ceaa306ce06954847860e06f5cd5599650885f4a8968b73fb7b59d7697bd5cfd2114899a48cc1be111108e800241003c003a0010e3680459e49a8825a03a0cf13c0806a583d34809c860e1c5d6fcc6c157e11d57c095b06f1c5c04b8e5abc6b43ab914d731e45f2cd441001812045038654c5c057321450c323679c574481e09527ba758bc77b0d4888562e84e97c5af54b6fdd353154663eea46069eb6befab14531e2fb63bdd6ed55c68208afea2267b6e1c270876b6ee19b3c5038f9db0713b955cde5b179363e348b9bc374faa719c3ce48cad03a2d46967c5e253aea38325965e6dfe462cef0a1716bfa7bc0a5aab9d1052e0bde39e9271e2a0f340a67914f104830c24b186790e8b0e8cc420846b9c03f4182cdcc929af8bbc427b8f301bc7cae51d21031003de449cc30d3e4801', '\x6d73677061636b3a83a5737461746503a66f7574707574d945546f6f6c205b77726974655f66696c655d20657865637574696f6e20726573756c743a2057726f746520352c32303020627974657320746f20726563656970742e7478742ea5657874726181a5757361676583ac696e7075745f746f6b656e73cd093ead6f75747075745f746f6b656e73cd0539ac746f74616c5f746f6b656e73cd0e77', 'scribe', NULL, NULL, NULL, 1);
INSERT INTO public.oxy_schema VALUES
	(5);
INSERT INTO public.oxy_texts VALUES
	('\x203d362218755b58f4461d5e3572f185', '8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', '\x2854686973207475726e207761732073746f70706564206265666f7265204920616e7377657265642e2920285468652063616c6c73206f6620276368617267652720696e2074686973207475726e207765726520756e646f6e652c20616e64206e6f206c6f6e676572207374616e642e29'),
	('\xd525c959640ba78f7b093f2e97119b1d', 'f91f833b-3a73-45e6-965c-3f58d67d227b', 'wrote', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a206c6973745f66696c65730a4465736372697074696f6e3a204c6973742074686520776f726b737061636527732066696c65732c206174746163686d656e747320696e636c756465642e0a417267756d656e74733a207b2270617468223a20737472696e677d0a2d20706174683a204120666f6c6465722c206f722061207061747465726e2073756368206173202a2e637376202864656661756c74202222290a0a546f6f6c3a20726561645f66696c650a4465736372697074696f6e3a2052656164206c696e6573206f66206120746578742c20504446206f72204f66666963652066696c652e0a417267756d656e74733a207b2270617468223a20737472696e672c20226c696e65223a20696e74656765722c20226c696e6573223a20696e74656765722c2022636f6c756d6e223a20696e74656765727d0a2d20706174683a202872657175697265642c206d696e4c656e6774682031290a2d206c696e653a202864656661756c7420312c206d696e696d756d2031290a2d206c696e65733a202864656661756c74203230302c206d696e696d756d2031290a2d20636f6c756d6e3a202864656661756c7420312c206d696e696d756d2031290a0a546f6f6c3a207365617263685f66696c65730a4465736372697074696f6e3a2046696e6420746865206c696e6573206f662066696c6573207468617420636f6e7461696e206120746578742c20696e20616e7920636173652e0a417267756d656e74733a207b2274657874223a20737472696e672c202270617468223a20737472696e677d0a2d20746578743a202872657175697265642c206d696e4c656e6774682031290a2d20706174683a204120666f6c6465722c206f722061207061747465726e2073756368206173202a2e637376202864656661756c74202222290a0a546f6f6c3a2064656c697665725f66696c650a4465736372697074696f6e3a204769766520746865207573657220612066696c6520746f20646f776e6c6f61642e205468657920676574206e6f206f746865722066696c652e0a417267756d656e74733a207b2270617468223a20737472696e677d0a2d20706174683a202872657175697265642c206d696e4c656e6774682031290a0a546f6f6c3a2077726974655f66696c650a4465736372697074696f6e3a20437265617465206f72207265706c616365206120746578742066696c652e0a417267756d656e74733a207b2270617468223a20737472696e672c2022636f6e74656e74223a20737472696e677d0a2d20706174683a202872657175697265642c206d696e4c656e6774682031290a2d20636f6e74656e743a20287265717569726564290a0a546f6f6c3a20656469745f66696c650a4465736372697074696f6e3a205265706c616365206120746578742074686174206f63637572732065786163746c79206f6e636520696e20612066696c652e0a417267756d656e74733a207b2270617468223a20737472696e672c20226f6c645f74657874223a20737472696e672c20226e65775f74657874223a20737472696e677d0a2d20706174683a202872657175697265642c206d696e4c656e6774682031290a2d206f6c645f746578743a202872657175697265642c206d696e4c656e6774682031290a2d206e65775f746578743a20287265717569726564290a0a546f6f6c3a2072756e5f707974686f6e0a4465736372697074696f6e3a2052756e20507974686f6e20616d6f6e672074686520776f726b737061636527732066696c65732c206f66666c696e652e205072696e7420726573756c74732e204f6e6c792066696c657320617265206b6570742e0a417267756d656e74733a207b22636f6465223a20737472696e677d0a2d20636f64653a20287265717569726564290a0a546f6f6c3a2072756e5f636f6d6d616e640a4465736372697074696f6e3a2052756e2061207368656c6c20636f6d6d616e6420616d6f6e672074686520776f726b737061636527732066696c65732c206f66666c696e652e0a417267756d656e74733a207b22636f6d6d616e64223a20737472696e677d0a2d20636f6d6d616e643a20287265717569726564290a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\xd492e05a2229a55948f7a601010023e8', 'f91f833b-3a73-45e6-965c-3f58d67d227b', '', '\x28b52ffd609a13dd02004246141890b739cb5f2d9312920d85e0efec249ff37169e524337b08cb52231093c3f22c70489931fe269813d0d3a79fc9a8e90f27aece86574f0747aaca69e16924112c5453e31d857fcbd05323280b4ce955020100e10c753fa3'),
	('\x300e88025d29c992eb855a6fb984c9f1', 'f91f833b-3a73-45e6-965c-3f58d67d227b', '', '\x28b52ffd605013150100d04f6e65206b6574746c652c207061696420696e2066756c6c2e200100ce50f7730c');
INSERT INTO public.oxy_threads VALUES
	('f45e7b35-2231-47d5-9c1c-0fb6c8692ee7', '', 'order', 'Wait', '{}', 1798778749.1659315, 1798778749.1659315),
	('69ad1246-dd1e-4e61-8513-6b5d36b960bb', '', 'order', 'Wait', '{}', 1798778749.5000463, 1798778749.5000463),
	('8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', 'order', 'Now', '{}', 1798778749.5976317, 1798778749.5976317),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', 'scribe', 'Write', '{}', 1798778749.7150352, 1798778749.7150352);
INSERT INTO public.oxy_timers VALUES
	('app', 'wake:order', 'waiting', '', 'f45e7b35-2231-47d5-9c1c-0fb6c8692ee7', 1000000000000, '\x6d73677061636b3a83a874726163655f6964a777616974696e67a672756e5f6964a777616974696e67a66475655f6174cb426d1a94a2000000', 0),
	('app', 'wake:order', 'unwanted', '', '69ad1246-dd1e-4e61-8513-6b5d36b960bb', 1000000000000, '\x6d73677061636b3a83a874726163655f6964a8756e77616e746564a672756e5f6964a8756e77616e746564a66475655f6174cb426d1a94a2000000', 0);
INSERT INTO public.oxy_usage VALUES
	('2027-01-01', '', 'scribe', 'default_llm', 1798778749.7559836, 1798778749.8099213, 2366, 1337, 3703, NULL, NULL, NULL, NULL, NULL, NULL, 3703);
INSERT INTO public.oxy_writes VALUES
	('f45e7b35-2231-47d5-9c1c-0fb6c8692ee7', '', '1f2059e3-748a-6127-bfff-7afeeed200da', 'df4ffa88-c8c6-22aa-1574-2292de57faf8', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7832494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a457616974b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ad77616974696e672d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('f45e7b35-2231-47d5-9c1c-0fb6c8692ee7', '', '1f2059e3-748d-6172-8000-644a41e2fa38', 'd2763046-9ba5-ceeb-0733-409008855b2a', -3, '~__pregel_pull, workflow', '|__interrupt__|', '\x6d73677061636b3a9192ad5f5f696e746572727570745f5fc7882091c7842594af6c616e6767726170682e7479706573a9496e746572727570749083a26964d9206261376337613964313863666439333830643831353537366532363238303965af726573706f6e73655f736368656d61c0a576616c756584a474797065a56576656e74a46e616d65a67061636b6564a5756e74696cc0aa66726f6d5f7573657273c2'),
	('69ad1246-dd1e-4e61-8513-6b5d36b960bb', '', '1f2059e3-777a-62cf-bfff-cc73983d4a89', '4ba967e4-9127-5e6c-dce3-dec72e5ae3f0', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7842494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a457616974b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ae756e77616e7465642d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('69ad1246-dd1e-4e61-8513-6b5d36b960bb', '', '1f2059e3-777c-6a5e-8000-5deefb08f5dd', 'df727fe1-a1e6-358c-998c-b94983fce3a4', -3, '~__pregel_pull, workflow', '|__interrupt__|', '\x6d73677061636b3a9192ad5f5f696e746572727570745f5fc7882091c7842594af6c616e6767726170682e7479706573a9496e746572727570749083a26964d9203437333634363964623066666335386430353439346637643066356132366137af726573706f6e73655f736368656d61c0a576616c756584a474797065a56576656e74a46e616d65a67061636b6564a5756e74696cc0aa66726f6d5f7573657273c2'),
	('8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', '1f2059e3-7844-6d04-bfff-55af941685b0', '89dbe5f4-223e-45b8-3cb5-d2a5eb7365f4', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7812494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a34e6f77b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac756e646f6e652d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', '1f2059e3-7846-6155-8000-e8d40424adf3', '8dd53b0d-216c-7f2e-f68a-911bb4fe0521', 0, '~__pregel_pull, workflow', '|messages|', '\x28b52ffd6059001d080016d13b30508dd201308da249e151e283bf5a76a8241d9bdef865794d4adadc255fee9d1634f1c065b78133dbd1f14c545455653730002b002f00bab05daa6ec240a8355bd7614c302c5032e02529795d53788bb3f45787850005e08313d37a8c897d2a38938b3bc68a58e7fe6cde7fefc45a465d4c4c0645448bafb9b4ebbab0e17b0749aad91745187142e6bb282d0dd1849759211545490c2492ea412a82d0831dcec79b2576f5c0771203d11e5ee6cc24cefd905940f63b669b4fea3ecd5c3cd8d205118ff7df3bb196d66366a33d78dd41210745bcaebb76edb606a726ea0ba6aa726ea20e2a11aa524120113725c2140500d48d11f371e1d3a86762e29d40a832'),
	('8e2a3bf6-d803-4ab2-a0d0-033602f5d9a0', '', '1f2059e3-7888-6b01-8001-d92f77d26fd1', 'a4e411e7-c80a-52c2-8694-3590c6fcfb7f', 0, '~__interrupt__, 0000000000', '|messages|branch:to:workflow|', '\x28b52ffd600c0045070092ce3532804d3a08829d44959431d68f009f388d5cea936cb9d1969220296d4448b277925212116c48d0f2116cb477ffe758658921841fcc278579c72c5e2d17d8fbcf93b54fb5f4127151cea568e9d1a0732e74d3bd863c63b4d7a0bd07619b10a868a21e0445b071427bd3241d48d28bd02b308952f31cdf3bd8dadec8d570a6a26eb83df6e511a563b85f39175b376e65cb316dcf50fe8e05ad7e318c9bdb2eab8c713b18281f4d0434a444485c00039282c042496daeedf023e3c18101446ea5c2efd0b5dc0bac7ae70807c109c906e56a29658b93651001040002b375e9a69131870920d413'),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', '1f2059e3-7962-6bb0-bfff-87050b6a32f9', 'cc877095-4b27-c3b7-cb80-76b8f6ff4ca9', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x6d73677061636b3a9292a86d6573736167657391c7822494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a55772697465b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ab77726f74652d71756572792192b06272616e63683a746f3a726561736f6ec0'),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', '1f2059e3-7964-6149-8000-949b0813867d', 'c86fafed-0156-0ebc-dba5-50ff7e68c45a', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd60d1002d0a007693493d50c5a803282fc157d6b17aa98d572f508bc8803f8965f1fed8860665663245239560afa476d9e44e225351baeb471548fdc68dd0fd11c185aaf3f03b06390039003a00de804d2bc4d7b4e1f372e8032b5b8e3e959257236ffb2d174b3e24221e509431ac2f17a1a5ec89d3725d115968b80490bc27bb37c8c4f32602312331b2b3664d8b9976c1b4d6d11008485aea0ebdd14f0d62fb512e7527fa4f839f257f8360bbe53aefbb32a050705da70410152496044e812504ac910ac7e938e0b12c16061e07d9a6f5198f7d473bf63df13c771f87cfcb5f57bac17e7a43a911c96be5082bc77d8a35874d6e176ecd05131fd9e449db149f77277accd3f19dd3724509b94401fce3fcb0f6ecdb41a8f21cc064bf50813894b43286a529a82c6ab4de24430625690900b0349b5069b6a9293762dd2f7f9d6a468f11842b630ea340a827'),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', '1f2059e3-79a6-6e07-8001-fb4792f86740', '3609dacc-fbcc-67f0-f0e5-debfbe1bea13', 0, '~__pregel_push, 0000000000, 0000000000', '|messages|branch:to:reason|', '\x28b52ffd60210005080036513d3280c5e933009b6501930070f8c7fe2e87d7b2e24c84498afc3bc9d54492bd934cd3150049ca8d96b4dd92dc9e457809e9a80430002d003200d2c3df3341a0f3925ff666180e6237c244ec7e08e2d94b49a891bda4460b878100170dce97ba33a6b95c2092d5ec722c9c551e63d1d7a7cf18c52e3b739e1b8b5f5329122aaa6cf8f03ddd40bff0d0679097e7d3ff387fa57a5a7305014f11458f213922a94dad450ec6e42646d42489adaaede33967d06895e41eaf41d079f08123b4287e3829128ca9c4c4eec7041cd9ae3c21fd90c84a9d55c5452100803bef4e3ce393d77708ceaf5af0a76ada4e0db69e73443c48c5a84bc5ee0200358707205419'),
	('f91f833b-3a73-45e6-965c-3f58d67d227b', '', '1f2059e3-79f8-6260-8002-140a5139f6f4', 'cb9466e2-4465-b791-f3c3-0b011bb1f5a3', 0, '~__pregel_pull, reason', '|messages|', '\x28b52ffd602d00ed0700a6103b2f606d733035e511cb63d047fb4395b3e809b71bb5247ea724cd7cb2934889a056d2ea3aae8dd1d268e3a86753908d1231002b002b00f3c2d062b7c2c1e7e5beec872191806090c10a413bfb39c9eaf02ea9b1a3422000e043e37ba9fb621d0acda4f234bb1c0bcf10aa077acc439ff1be9dadbff97e86d2209068806afb3d17dae4a3c57736d9fc96b7986d0d1bd972fb1c4be1f9fc6231951cd6cd6699e7ecf7bc584076fb747e27425fa1fe626e5d76e63b3d107e4dbd545c54d91c94c7a56ed97090a33e48e698f018f5b9d8fd1a0a2babd24751c992a469d2a8208a506fb2082293a48a4049fb40de0404007bd87a7ad3c898c32410aa0c');
INSERT INTO public.store_migrations VALUES
	(0),
	(1),
	(2),
	(3);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 8, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);
SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);
ALTER TABLE ONLY public.oxy_calls
    ADD CONSTRAINT oxy_calls_pkey1 PRIMARY KEY (node_id);
ALTER TABLE ONLY public.oxy_checkpoints
    ADD CONSTRAINT oxy_checkpoints_pkey1 PRIMARY KEY (thread_id, ns, checkpoint_id);
ALTER TABLE ONLY public.oxy_commits
    ADD CONSTRAINT oxy_commits_pkey PRIMARY KEY (lane);
ALTER TABLE ONLY public.oxy_content_uses
    ADD CONSTRAINT oxy_content_uses_pkey PRIMARY KEY (thread_id, digest, owner);
ALTER TABLE ONLY public.oxy_contents
    ADD CONSTRAINT oxy_contents_pkey PRIMARY KEY (owner, digest);
ALTER TABLE ONLY public.oxy_daily_use
    ADD CONSTRAINT oxy_daily_use_pkey PRIMARY KEY (app, day, owner, process);
ALTER TABLE ONLY public.oxy_documents
    ADD CONSTRAINT oxy_documents_pkey PRIMARY KEY (kind, folder, key);
ALTER TABLE ONLY public.oxy_events
    ADD CONSTRAINT oxy_events_pkey PRIMARY KEY (trace_id, last_id);
ALTER TABLE ONLY public.oxy_journal
    ADD CONSTRAINT oxy_journal_pkey PRIMARY KEY (trace_id, first_entry);
ALTER TABLE ONLY public.oxy_lists
    ADD CONSTRAINT oxy_lists_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.oxy_runs
    ADD CONSTRAINT oxy_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.oxy_runs
    ADD CONSTRAINT oxy_runs_trace_id_segment_key UNIQUE (trace_id, segment);
ALTER TABLE ONLY public.oxy_steering
    ADD CONSTRAINT oxy_steering_pkey PRIMARY KEY (message_id);
ALTER TABLE ONLY public.oxy_texts
    ADD CONSTRAINT oxy_texts_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.oxy_threads
    ADD CONSTRAINT oxy_threads_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY public.oxy_timers
    ADD CONSTRAINT oxy_timers_pkey PRIMARY KEY (app, kind, timer_id);
ALTER TABLE ONLY public.oxy_writes
    ADD CONSTRAINT oxy_writes_pkey1 PRIMARY KEY (thread_id, ns, checkpoint_id, task_id, idx);
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);
ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.store_migrations
    ADD CONSTRAINT store_migrations_pkey PRIMARY KEY (v);
ALTER TABLE ONLY public.store
    ADD CONSTRAINT store_pkey PRIMARY KEY (prefix, key);
CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));
CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);
CREATE INDEX idx_store_expires_at ON public.store USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX oxy_calls_by_trace ON public.oxy_calls USING btree (trace_id);
CREATE INDEX oxy_calls_paid ON public.oxy_calls USING btree (started) WHERE (COALESCE((input_tokens)::double precision, (total_tokens)::double precision, usd) IS NOT NULL);
CREATE INDEX oxy_content_uses_by_digest ON public.oxy_content_uses USING btree (digest, owner);
CREATE INDEX oxy_documents_by_thread ON public.oxy_documents USING btree (thread_id) WHERE (thread_id IS NOT NULL);
CREATE INDEX oxy_jobs_by_owner ON public.procrastinate_jobs USING btree (split_part((queue_name)::text, '@'::text, 1), ((args ->> 'owner'::text)), priority) WHERE ((task_name)::text = 'oxygraph.run'::text);
CREATE INDEX oxy_jobs_by_round ON public.procrastinate_jobs USING btree (split_part((queue_name)::text, '@'::text, 1), status, priority) WHERE ((task_name)::text = 'oxygraph.run'::text);
CREATE INDEX oxy_jobs_by_run ON public.procrastinate_jobs USING btree (queueing_lock);
CREATE INDEX oxy_jobs_by_thread ON public.procrastinate_jobs USING btree (lock);
CREATE INDEX oxy_lists_by_thread ON public.oxy_lists USING btree (thread_id);
CREATE INDEX oxy_runs_active ON public.oxy_runs USING btree (thread_id) WHERE (state < 3);
CREATE INDEX oxy_runs_active_by_owner ON public.oxy_runs USING btree (owner) WHERE (state < 3);
CREATE INDEX oxy_runs_by_retried ON public.oxy_runs USING btree (retry_of) WHERE (retry_of IS NOT NULL);
CREATE INDEX oxy_runs_by_thread ON public.oxy_runs USING btree (thread_id, created);
CREATE INDEX oxy_runs_ended ON public.oxy_runs USING btree (state, updated, owner) WHERE ((state >= 3) AND (is_last = 1));
CREATE INDEX oxy_steering_by_thread ON public.oxy_steering USING btree (thread_id);
CREATE INDEX oxy_steering_by_trace ON public.oxy_steering USING btree (trace_id);
CREATE INDEX oxy_texts_by_thread ON public.oxy_texts USING btree (thread_id);
CREATE INDEX oxy_threads_by_owner ON public.oxy_threads USING btree (owner, updated);
CREATE INDEX oxy_timers_by_due ON public.oxy_timers USING btree (app, due);
CREATE INDEX oxy_timers_by_thread ON public.oxy_timers USING btree (thread_id);
CREATE INDEX oxy_usage_by_day ON public.oxy_usage USING btree (day, owner, agent, model);
CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);
CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);
CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);
CREATE INDEX store_prefix_idx ON public.store USING btree (prefix text_pattern_ops);
CREATE TRIGGER oxy_add_usage AFTER INSERT OR UPDATE ON public.oxy_calls FOR EACH ROW WHEN ((COALESCE((new.input_tokens)::double precision, (new.total_tokens)::double precision, new.usd) IS NOT NULL)) EXECUTE FUNCTION public.oxy_add_usage();
CREATE TRIGGER oxy_check_format BEFORE INSERT ON public.oxy_commits FOR EACH ROW EXECUTE FUNCTION public.oxy_check_format();
CREATE TRIGGER oxy_check_format BEFORE UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW WHEN ((((new.task_name)::text = 'oxygraph.run'::text) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.oxy_check_format();
CREATE TRIGGER oxy_run_cancelled AFTER UPDATE OF cancel_requested ON public.oxy_runs FOR EACH ROW WHEN ((new.cancel_requested > old.cancel_requested)) EXECUTE FUNCTION public.oxy_run_cancelled();
CREATE TRIGGER oxy_run_deleted AFTER DELETE ON public.oxy_runs FOR EACH ROW WHEN ((old.state < 3)) EXECUTE FUNCTION public.oxy_run_ended();
CREATE TRIGGER oxy_run_ended AFTER UPDATE OF state ON public.oxy_runs FOR EACH ROW WHEN (((old.state < 3) AND (new.state >= 3))) EXECUTE FUNCTION public.oxy_run_ended();
CREATE TRIGGER oxy_run_inserted AFTER INSERT ON public.oxy_runs FOR EACH ROW WHEN ((new.state < 3)) EXECUTE FUNCTION public.oxy_run_inserted();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();
CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();
CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();
CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();
CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();
CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
