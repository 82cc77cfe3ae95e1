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
	('d50a218f7f5e16fcc8d68a5e1f0e1984', 'first', '1b98905f5f61be5be7ea464cc8fb6f89', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '["user","head","default_llm"]', 'head', 'default_llm', 1, 3, NULL, 1798778737.9142988, 1798778737.9157314, 166, 14, 180, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d84024a6845d223af0a3fa69b8611318ef0482a4726f6c65a475736572a7636f6e74656e74ae636c65726b20646f20636f756e74', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e745c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136362c226f75747075745f746f6b656e73223a31342c22746f74616c5f746f6b656e73223a3138307d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9367b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca6ad6f75747075745f746f6b656e730eac746f74616c5f746f6b656e73ccb4ad66696e6973685f726561736f6ea473746f70', NULL),
	('da6289f7d9b3c009420317e260a17478', 'first', 'e849434277410095bd4b37357482b3a1', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '["user","head","clerk","default_llm"]', 'clerk', 'default_llm', 1, 3, NULL, 1798778738.0132356, 1798778738.0141985, 163, 10, 173, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d840801891885e5247cf358dad29a69b496582a4726f6c65a475736572a7636f6e74656e74a8646f20636f756e74', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136332c226f75747075745f746f6b656e73223a31302c22746f74616c5f746f6b656e73223a3137337d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9247b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca3ad6f75747075745f746f6b656e730aac746f74616c5f746f6b656e73ccadad66696e6973685f726561736f6ea473746f70', NULL),
	('d24e58e599dbc05744b00249097afa3d', 'first', 'ad25ebc624dee4aa53789b035fc38e85', '6f1384d5a22b939f051f6fab4356a2fa', 'tool', '["user","head","clerk","count"]', 'clerk', 'count', 1, 3, NULL, 1798778738.027076, 1798778738.0430408, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('654728454bac4e1c9e1a2578278fd257', 'first', 'a3de2f71bbf7cb0e2f67a761cea1ecc8', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '["user","head","clerk","default_llm"]', 'clerk', 'default_llm', 1, 3, NULL, 1798778738.0534613, 1798778738.0542197, 180, 1, 181, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d65737361676573c76f439382a4726f6c65a673797374656da7636f6e74656e74d840801891885e5247cf358dad29a69b4965c41065a7fbe7150624c1dcec1acd1af2693982a4726f6c65a475736572a7636f6e74656e74d920546f6f6c205b636f756e745d20657865637574696f6e20726573756c743a2031', '\x7b226f7574707574223a2231222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3138302c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3138317d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726182a5757361676583ac696e7075745f746f6b656e73ccb4ad6f75747075745f746f6b656e7301ac746f74616c5f746f6b656e73ccb5ad66696e6973685f726561736f6ea473746f70', NULL),
	('6f1384d5a22b939f051f6fab4356a2fa', 'first', '6be9ae2b45221316e2426910bb1e8b13', '20b70cf9efafd877a0b9d5c0b5529692', 'agent', '["user","head","clerk"]', 'head', 'clerk', 1, 3, NULL, 1798778738.00375, 1798778738.069431, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22646f20636f756e74227d', '\x28b52ffd20e0cd0400d20a201c7037d518aeb9921464332cd12475ad0dfc8710d4a8fcfd7da5ff6f08ef11bc379a43cd2e72270f9080218d43615363b97638d918140e00c110701ce3078449e92072525df27ecfe185adca442b58e7422eab9aa20b5e32719449aa7b71e3ab7295a2c9abce320463673c93aedd00ce14b9ccecf0b37691938df16d8a6dba0b0700071b710b37481d3d62c3588613ba0ed83e458802', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', NULL),
	('c24cb012c8c6aa964d07ec9c959c7bb1', 'first', '26916afeecc1a4fe6b6f7fa6f95052e0', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '["user","head","default_llm"]', 'head', 'default_llm', 1, 3, NULL, 1798778738.077736, 1798778738.078447, 188, 1, 189, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d65737361676573c76f439382a4726f6c65a673797374656da7636f6e74656e74d84024a6845d223af0a3fa69b8611318ef04c4101beab8a270e756b24570d39ad2f8e40182a4726f6c65a475736572a7636f6e74656e74d920546f6f6c205b636c65726b5d20657865637574696f6e20726573756c743a2031', '\x7b226f7574707574223a2231222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3138382c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3138397d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726182a5757361676583ac696e7075745f746f6b656e73ccbcad6f75747075745f746f6b656e7301ac746f74616c5f746f6b656e73ccbdad66696e6973685f726561736f6ea473746f70', NULL),
	('20b70cf9efafd877a0b9d5c0b5529692', 'first', 'root', '', 'agent', '["user","head"]', 'user', 'head', 1, 3, NULL, 1798778737.882473, 1798778738.0893312, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22636c65726b20646f20636f756e74227d', '\x7b226f7574707574223a2231222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', NULL),
	('46a55ca0476415817863e9d8d0a849ff', 'second', '1b98905f5f61be5be7ea464cc8fb6f89', '0d5dd5c01d77d0a7c23236f6f45184f1', 'llm', '["user","head","default_llm"]', 'head', 'default_llm', 1, 3, NULL, 1798778738.2004957, 1798778738.2032526, 217, 64, 281, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d65737361676573c781439382a4726f6c65a673797374656da7636f6e74656e74d84024a6845d223af0a3fa69b8611318ef04c410d8a9226e49f538e184ca2340564ce17e82a4726f6c65a475736572a7636f6e74656e74d932526561640a0a5b41747461636865643a2075706c6f61643a313034636665633730663564313138302f6c6973742e7478745d', '\x4a82a66f7574707574d84017d44d529a50acfb19c9b1a0be167c8ca5657874726183a5757361676583ac696e7075745f746f6b656e73ccd9ad6f75747075745f746f6b656e7340ac746f74616c5f746f6b656e73cd0119ad66696e6973685f726561736f6ea473746f70a566696c657381d92075706c6f61643a313034636665633730663564313138302f6c6973742e74787480', '\x5083a5737461746503a66f7574707574d84017d44d529a50acfb19c9b1a0be167c8ca5657874726183a5757361676583ac696e7075745f746f6b656e73ccd9ad6f75747075745f746f6b656e7340ac746f74616c5f746f6b656e73cd0119ad66696e6973685f726561736f6ea473746f70a566696c657381d92075706c6f61643a313034636665633730663564313138302f6c6973742e74787480', NULL),
	('0d5dd5c01d77d0a7c23236f6f45184f1', 'second', 'root', '', 'agent', '["user","head"]', 'user', 'head', 1, 3, NULL, 1798778738.1790466, 1798778738.2163746, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22526561645c6e5c6e5b41747461636865643a2075706c6f61643a313034636665633730663564313138302f6c6973742e7478745d222c226174746163686d656e7473223a5b2275706c6f61643a313034636665633730663564313138302f6c6973742e747874225d7d', '\x4a82a66f7574707574d84017d44d529a50acfb19c9b1a0be167c8ca5657874726180', '\x5083a5737461746503a66f7574707574d84017d44d529a50acfb19c9b1a0be167c8ca5657874726180', NULL),
	('2b52bc977cd3415ab1d1cd8a4bf5e31f', 'long', '1b98905f5f61be5be7ea464cc8fb6f89', 'be14398df4dd15ada40db5864b90a341', 'llm', '["user","head","default_llm"]', 'head', 'default_llm', 1, 3, NULL, 1798778738.2731707, 1798778738.2739513, 385, 243, 628, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d8402859ef9b556211ba233f260b0d9be2e482a4726f6c65a475736572a7636f6e74656e74d840ec7fd17da1aae565ec596da393cf21c7', '\x4a82a66f7574707574d8404ca859e88223d5d74973f8a8dda9fa7ea5657874726182a5757361676583ac696e7075745f746f6b656e73cd0181ad6f75747075745f746f6b656e73ccf3ac746f74616c5f746f6b656e73cd0274ad66696e6973685f726561736f6ea473746f70', '\x5083a5737461746503a66f7574707574d8404ca859e88223d5d74973f8a8dda9fa7ea5657874726182a5757361676583ac696e7075745f746f6b656e73cd0181ad6f75747075745f746f6b656e73ccf3ac746f74616c5f746f6b656e73cd0274ad66696e6973685f726561736f6ea473746f70', NULL),
	('be14398df4dd15ada40db5864b90a341', 'long', 'root', '', 'agent', '["user","head"]', 'user', 'head', 1, 3, NULL, 1798778738.262762, 1798778738.2882283, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a57175657279d840ec7fd17da1aae565ec596da393cf21c7', '\x4a82a66f7574707574d8404ca859e88223d5d74973f8a8dda9fa7ea5657874726180', '\x5083a5737461746503a66f7574707574d8404ca859e88223d5d74973f8a8dda9fa7ea5657874726180', NULL),
	('f04ec186433963babb3394bdf5ff0ff2', 'after long', '1b98905f5f61be5be7ea464cc8fb6f89', 'f091e98f96e555bde6af4fb63396a13a', 'llm', '["user","head","default_llm"]', 'head', 'default_llm', 1, 3, NULL, 1798778738.3350499, 1798778738.336007, 628, 487, 1115, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d65737361676573c752439382a4726f6c65a673797374656da7636f6e74656e74d8402859ef9b556211ba233f260b0d9be2e4c410945ca63524382f55c729524e216d06d482a4726f6c65a475736572a7636f6e74656e74a44d6f7265', '\x4a82a66f7574707574d84074fde5269e8352aff63a7f24ce6b0b24a5657874726182a5757361676583ac696e7075745f746f6b656e73cd0274ad6f75747075745f746f6b656e73cd01e7ac746f74616c5f746f6b656e73cd045bad66696e6973685f726561736f6ea473746f70', '\x5083a5737461746503a66f7574707574d84074fde5269e8352aff63a7f24ce6b0b24a5657874726182a5757361676583ac696e7075745f746f6b656e73cd0274ad6f75747075745f746f6b656e73cd01e7ac746f74616c5f746f6b656e73cd045bad66696e6973685f726561736f6ea473746f70', NULL),
	('f091e98f96e555bde6af4fb63396a13a', 'after long', 'root', '', 'agent', '["user","head"]', 'user', 'head', 1, 3, NULL, 1798778738.3302262, 1798778738.3416393, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a224d6f7265227d', '\x4a82a66f7574707574d84074fde5269e8352aff63a7f24ce6b0b24a5657874726180', '\x5083a5737461746503a66f7574707574d84074fde5269e8352aff63a7f24ce6b0b24a5657874726180', NULL),
	('7bb4ec9445d8df6bc00e6e944242b91a', 'typed', 'root', '', 'agent', '["user","head"]', 'user', 'head', 1, 3, NULL, 1798778738.3562117, 1798778738.3665714, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a224b656570227d', '\x7b226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c204b656570222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d953596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c204b656570a5657874726180', NULL),
	('f80c7ed3f0c02ee67d2d03a55d069428', 'paused', 'bf06b116b0f9dc5b6f17ea563e9944e9', '0773d56467b77983e5a9eda13022a87c', 'tool', '["user","head","clerk","lend"]', 'clerk', 'lend', 1, 5, NULL, 1798778738.3983443, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', NULL, NULL, NULL),
	('501436748ee48555edf2dd1d0d5d00b4', 'paused', 'ad25ebc624dee4aa53789b035fc38e85', '0773d56467b77983e5a9eda13022a87c', 'tool', '["user","head","clerk","count"]', 'clerk', 'count', 1, 3, NULL, 1798778738.397826, 1798778738.403106, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('4cbfc117a1c49d2b92fb42b7ea073e6b', 'crashed', 'root', '', 'agent', '["user","head"]', 'user', 'head', 1, 2, NULL, 1798778738.760794, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22636c65726b20646f20636f756e74207368656c7665227d', NULL, NULL, NULL),
	('0a1c3fadb2ab6646f88c79165576aa5d', 'typed', '1b98905f5f61be5be7ea464cc8fb6f89', '7bb4ec9445d8df6bc00e6e944242b91a', 'llm', '["user","head","default_llm"]', 'head', 'default_llm', 1, 3, NULL, 1798778738.3624072, 1798778738.3630404, 164, 21, 185, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d840ff06e6b34ebd37c636395bcb9d08f82982a4726f6c65a475736572a7636f6e74656e74a44b656570', '\x7b226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c204b656570222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136342c226f75747075745f746f6b656e73223a32312c22746f74616c5f746f6b656e73223a3138357d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d953596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c204b656570a5657874726182a5757361676583ac696e7075745f746f6b656e73cca4ad6f75747075745f746f6b656e7315ac746f74616c5f746f6b656e73ccb9ad66696e6973685f726561736f6ea473746f70', NULL),
	('444e88fcbe23e78644d2057f8659cb95', 'paused', '1b98905f5f61be5be7ea464cc8fb6f89', 'c16ec863ca3b97cf32092a6637fd27b1', 'llm', '["user","head","default_llm"]', 'head', 'default_llm', 1, 3, NULL, 1798778738.385149, 1798778738.3857815, 167, 15, 182, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d8403b68de3f34be1d44bae7aa56eec62a3382a4726f6c65a475736572a7636f6e74656e74b3636c65726b20646f20636f756e74206c656e64', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74206c656e645c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136372c226f75747075745f746f6b656e73223a31352c22746f74616c5f746f6b656e73223a3138327d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d93b7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca7ad6f75747075745f746f6b656e730fac746f74616c5f746f6b656e73ccb6ad66696e6973685f726561736f6ea473746f70', NULL),
	('6b053c0d50abbd66688b1fd8a964e472', 'paused', 'e849434277410095bd4b37357482b3a1', '0773d56467b77983e5a9eda13022a87c', 'llm', '["user","head","clerk","default_llm"]', 'clerk', 'default_llm', 1, 3, NULL, 1798778738.3922815, 1798778738.3930037, 164, 19, 183, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d840cd352227c4d341c78a08d3e9f58a99e882a4726f6c65a475736572a7636f6e74656e74ad646f20636f756e74206c656e64', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c226c656e645c222c5c22617267756d656e74735c223a7b7d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136342c226f75747075745f746f6b656e73223a31392c22746f74616c5f746f6b656e73223a3138337d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9487b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a226c656e64222c22617267756d656e7473223a7b7d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca4ad6f75747075745f746f6b656e7313ac746f74616c5f746f6b656e73ccb7ad66696e6973685f726561736f6ea473746f70', NULL),
	('0773d56467b77983e5a9eda13022a87c', 'paused', '6be9ae2b45221316e2426910bb1e8b13', 'c16ec863ca3b97cf32092a6637fd27b1', 'agent', '["user","head","clerk"]', 'head', 'clerk', 1, 5, NULL, 1798778738.3894498, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22646f20636f756e74206c656e64227d', '\x7b226f7574707574223a6e756c6c2c226578747261223a7b225f7374657073223a5b7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c226c656e645c222c5c22617267756d656e74735c223a7b7d7d227d5d7d7d', NULL, NULL),
	('c16ec863ca3b97cf32092a6637fd27b1', 'paused', 'root', '', 'agent', '["user","head"]', 'user', 'head', 1, 5, NULL, 1798778738.3796778, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22636c65726b20646f20636f756e74206c656e64227d', NULL, NULL, NULL),
	('6e427b64eaa373cca813c3fd2c90c7e7', 'crashed', '82045a5232c30d4d835b8fc5e6bce65a', '4ee979322f798c674695eab8adc1fdd0', 'tool', '["user","head","clerk","shelve"]', 'clerk', 'shelve', 1, 2, NULL, 1798778738.7863526, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', NULL, NULL, NULL),
	('4b19320d077c941e5515c00ebfe78476', 'crashed', 'ad25ebc624dee4aa53789b035fc38e85', '4ee979322f798c674695eab8adc1fdd0', 'tool', '["user","head","clerk","count"]', 'clerk', 'count', 1, 3, NULL, 1798778738.7859497, 1798778738.788901, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('5be7bb158481aa9768542fd91971cdf5', 'crashed', '1b98905f5f61be5be7ea464cc8fb6f89', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'llm', '["user","head","default_llm"]', 'head', 'default_llm', 1, 3, NULL, 1798778738.7751007, 1798778738.7757342, 151, 16, 167, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d840f1b0128b4caba331aef76b2a0dac2ac282a4726f6c65a475736572a7636f6e74656e74b5636c65726b20646f20636f756e74207368656c7665', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74207368656c76655c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3135312c226f75747075745f746f6b656e73223a31362c22746f74616c5f746f6b656e73223a3136377d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d93d7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cc97ad6f75747075745f746f6b656e7310ac746f74616c5f746f6b656e73cca7ad66696e6973685f726561736f6ea473746f70', NULL),
	('4ee979322f798c674695eab8adc1fdd0', 'crashed', '6be9ae2b45221316e2426910bb1e8b13', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'agent', '["user","head","clerk"]', 'head', 'clerk', 1, 2, NULL, 1798778738.7791822, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22646f20636f756e74207368656c7665227d', NULL, NULL, NULL),
	('0c426b45fcbbf3ec8461f8019bc0f1ed', 'crashed', 'e849434277410095bd4b37357482b3a1', '4ee979322f798c674695eab8adc1fdd0', 'llm', '["user","head","clerk","default_llm"]', 'clerk', 'default_llm', 1, 3, NULL, 1798778738.7813735, 1798778738.7818513, 164, 19, 183, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d840ca0e476547d74064e878e0926ef509c482a4726f6c65a475736572a7636f6e74656e74af646f20636f756e74207368656c7665', '\x28b52ffd20c8e5030082481a1b80b569036c94906d67b2e6cbdad6efd333002cef2da2163889a911295d51ded753f77039c61e79206e92a0801c2bdf18cc8010a86f6242f9702b791cd5b1b8eda3fa2d1c80374700048d4d4b09d56d3931e962b99bb971b61e6e75c3e4f220aa7c43af732bdc7a1405003537dfecf0c5cb1e5474b9372b28', '\x6d73677061636b3a83a5737461746503a66f7574707574d94a7b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a227368656c7665222c22617267756d656e7473223a7b7d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca4ad6f75747075745f746f6b656e7313ac746f74616c5f746f6b656e73ccb7ad66696e6973685f726561736f6ea473746f70', NULL);
INSERT INTO public.oxy_checkpoints VALUES
	('visit', '', '1f2059e3-0859-6f33-bfff-5dd761a0dc29', NULL, '|__start__|', '\x28b52ffd60a300350a00e69448367049d401fcffef2a6c3088ef8dd49095582a733537ab974d5d139922b594691325779344a66a391ac0af821a642b28b78b03ea17223a40003a0037005c7128aa2ff75db543719ed44a94e2ee9d9ac7c13d0c631163051a07168e0408148f4664c011391883054b2c58e2c1600cc8823f468044c2834b14691b25af020c964b721d4494da86ef9f73cbf03d6183a0832292a9e6f9e66fd8369505bdd55440a1b79a9342c11236edb753937aa9860804203c589ca5750f158babe35f17e7c752fd19fba97628cdec5a01d1f0b9e4cf8089e4d920f12e1f64827b1807aeb63317c7c967acfd75fb5c297bc3e82c03eff2412ef7b4a7d45cee29b795cf4100b840011e1e4e1eb75df72976caad9fab4bfe9eb03558fecd72e3e642e4f7ccc54d4ee89a0b006e265655d616a89ad40a9b427018e76db8e7b0cd4a1059b8d1cdf12f20d419'),
	('visit', '', '1f2059e3-085d-61bf-8000-ab9dbfddbeaf', '1f2059e3-0859-6f33-bfff-5dd761a0dc29', '|branch:to:reason|', '\x28b52ffd605300750700320f342d80491d7325142e7b5c7b7610205544840283c824b394c4f1c8129244261799192068e35d10d21a0914dfc75a14eff24130ee694f9979970f82714fb9ad7ccdb3a8300228aa8793c76dd77d8a9d72ebe7ea92bf276c1314ff66b9110220f2fb2542485db8c9093dd3507175fcebe2e42c2a8aeacfd84f75b3d0ccae11cfe31c597796681ed597fbaeba61f086cf25733a0d7d5932f86c6abd328153394f6a274a71f74e4da2e39e652db6d6801441d181018154c02288410bc1b11a8ed5901eebc1a8f0b7084c1e1c2a4ca16d8cb82409007b4401398a70c5c47470e8823711e0a2eac571353d2b9a3203'),
	('visit', '', '1f2059e3-0961-691f-8001-a35d3e7ea326', '1f2059e3-085d-61bf-8000-ab9dbfddbeaf', '|__pregel_tasks|', '\x28b52ffd60d6007d0a00d6554a337069d301fcf7dde0a790d756723185007b6142d67bf4cb94a4a5a44646d2b649e484d11880632539ecdf459b0c5455f877030142003e003900042a1238c4f5d36db40d332924dfe83422dd32eb635140608da214a41480c7711ea5161c18a0000d50831ae028054729381ef53422f85312221620984090a530f248bd19e774a57bef310b253f398e8765701c9403c31ae539bed578ec22e98d052a9247add34694a70948af5b9509e31530f942c92f3ca07614b13a070a1601bb3a3eb71c9878b27d6530661892652149647e84dc32310678d7b341d3f073dd86de438fc5da0f99c63752f78d5c1899dffa9e8999707ecd03efdd202aac25c7b6bc7783a8b096bbb4ffd230268da642faf770a8eca9ef96e52e6e9edefb1cdf7a20e1cfdb0a192ce0be4ff03d37050c007b44018d15e18d8e3d966117f32e01a36bb3546c4004d19eb2ae0560cae63f9428'),
	('visit', 'clerk:5ed44461-75df-597a-4172-dde537a9214e', '1f2059e3-0977-6540-bfff-5ce0830b3a8f', NULL, '|__start__|', '\x28b52ffd60e000bd0b00b698543780b7e933300d2c6908af58458ca7b7764a302ac0e5d4338d76a79468cbb4ff096932899cf404f4a88c96fcdd6d6f225616795d662ef0c7490044004500bd54060385898d08e7c9ba73a5b1a8fedc77550b8bf345ad8352dcbd140741e3c50b6312c60a4422d61a7b4420490491401882c69cc69c85873d8e8dff4580c3c4020949835b6be2551281cd8b170daeb63119b61e1e53d9dfb7cf95b2b7b49c2746c52773153428b52de3c7f716e3fb92ce219fe69bbfa5ab8038d05b5d061cf45617e5f1e0299d765c8a9b0416ffe6b95645048bdf311976f3924e0111e1faf8f759d74545f52faba3aa85a5995d1f24b48c3ef962c0c3e42b81b3f0592982200c0b25d82206276862789e8d1e24023518ef33c2cc8bdad7a4789f11665e54763b5f930040c21160e325c5ad6dd77d8a9fb2ebe8ea9333a4075a5e60e845d03a8db18803db24394d9a9803f114b10736854d830b009ced8e1b586d4325a4d6dd1442c63844733e87c3b4da3e85bbdf1cff02429d01'),
	('visit', 'clerk:5ed44461-75df-597a-4172-dde537a9214e', '1f2059e3-0979-6316-8000-7cea3a062757', '1f2059e3-0977-6540-bfff-5ce0830b3a8f', '|branch:to:reason|', '\x28b52ffd607a00c50800a6913e3160459c0330c5a0bb40afc60cfd2ffc95e0ed40ecb43b89df22ad29df761299121600b868d6feef2d86e60b511480c1160334002f0032009dcc1bb3b8b256c7c81337e179f0a24aa9163409d29a1a4026aac1a0187ad0346a1a3d2495161fffcb4005c2c1422538be244e0917d651640abb8f5d11ee721662b7af0404794bd8bd291b68f727bfef72183c4ae8b33b9e289d7b52f2a9898b3c1102fde8e935268e9a2a24aa5ac411354744a3a9230d95aa46f079c8fc634fbe2202ae7ec75c525a98761393ae69b0f8be7e7e01ef13569907376253f33e61957970dbf1fc0da4b02c0402642f277e71f4e5b7fa6dbb087d7df6474c3a000e69e20900a21b25e428c21513d3c1a10bde44808baa17c7d5f4ac68ca0c'),
	('visit', 'clerk:5ed44461-75df-597a-4172-dde537a9214e', '1f2059e3-099c-650c-8001-4d22c2d21782', '1f2059e3-0979-6316-8000-7cea3a062757', '|__pregel_tasks|', '\x28b52ffd60ec002d0b0046974f355069db0630cb85d341afb13fe6ad67543295388c06a40840240bacec8f5f6b9d2293c04539a236351a3d36914b7592333385523b0346003f003f001c232c580ca050e00dcebfb1a9ae7477c2f2ae223b6c6c2919e226263c38614c624c408b1ae430058647722c480bac40634d63cdc3614ea3c27f02c0a1410289d4e098521e09de1109c6ee577edfb544b89cd06b5f6264b771ceb7347df8cb81d8f1448f69b23c388170aaf2f5b29a8ed2119657c43b762079b2095cdef4e11520942b45c9ced4025430b0fc6557a60f16b4df2f3a67bcdad56a7a0581c4f7f5f3a3d58561551616c4ee5754c25dcb01d9ed0b8161e474ee2acd97204e72357061bc29f6ef154e94075756b5f25ee1447970db717d098621693014d64f885396befcb1dfb693d0d76b4b809c87fbd1cf733cdc34c6189aa94550d3a088354f470e160c00b9518358d91b1a2bc21b1d7b2cc32ee65d0246d766a9d88008a21d635d8fde22a001'),
	('visit', 'clerk:5ed44461-75df-597a-4172-dde537a9214e', '1f2059e3-09db-6df3-8002-c88fa42ccf92', '1f2059e3-099c-650c-8001-4d22c2d21782', '|__pregel_tasks|branch:to:reason|', '\x28b52ffd60b9008d090036d3423160b5ce0130c5c0090177878ecd6af0d732c0186a7ba29da49712b7545b4a2427a62208a8e17dfa24e52cda3d042125c61e38003200370090ae74d773e0ad654cd9aca5e408f480ae8871ce726ea07aef558ec04159d5c25ab882c94993931acf3d45c81f135118122e96043285f82495ddd7a88cbb1d8becf67d88a2c81bc2ee3de12076bff2fb6ec7e27246affd01c9e9dcd59a6f45a0e46af0517089f36fd6012c4dce39246c7a30a489f17012d58fca3d6c12082d6cfeb22b530704edf70c9d33cb34acdaf40dc2c5f7eae78b6a9fca436e406c9b802def35629a2baed4eae6bd464c73c56dc8f53951e2a24804d87e469cb2f4e5cffada8632fa7aed97da8400188fe26e347555540c00a21b2542a6084c273632b7763105c160746d968a0d88209a173a1157d3d3aa2933'),
	('visit', 'clerk:5ed44461-75df-597a-4172-dde537a9214e', '1f2059e3-09fa-6364-8003-f77f689e015d', '1f2059e3-09db-6df3-8002-c88fa42ccf92', '|__pregel_tasks|', '\x28b52ffd6096006d0900261343327035ce01fce7c71bfc2ef9bfb6bdf6e06273101ff8aaed24b914e92ff9b693c80940aac2f7bb49465be8061255052b7dcc013900320037008fae74b7b3796b194f366b2919f23a0460bc387739674055d6c272070deaaa16d7c221482e925cc498dca4f8f85fa0c9c382e58a3ca60f97041b65f7352ae32ea722bb7d054009399dbb5ef32fc8935c133c09ef07bbb76443b0fb95df77391597337a6d0f83479c7fb30e144792738d08931c5624590e1751eda8dc8449051f87cd5f76651a0041fb1d43e7cc30fdaa365da3d0e00bfb1952cd43f9c700a04d3310ef35621918576a55f35e23968171fb71fd4d02b2281005b69f10a72c7df9b386db4f465faffd529b6f803551dc8ca660150a00a21b2542ac6023cb6a17532c01a36bb3546c4004d1ce84aeaf51a828'),
	('visit', '', '1f2059e3-0a0f-6c4a-8002-914549cf5225', '1f2059e3-0961-691f-8001-a35d3e7ea326', '|__pregel_tasks|branch:to:reason|', '\x28b52ffd609400750800e6103a2b70a93afcfbdd0a51fa0413a99ac0d38e7c6d3b252e95dc4ab52d894cc153155ef4c1fb0b381c55556d8e2a34002b002d005b516a496a9975d24223f7366bb1b5020a200f0764091038d8c0833d9601632d186b0169ac8622c27f33591814348cd2344abc12d334f94ad47d2b1f29f35bdf33411967f8bc573462e8bacde0b34963ed03d182535c3fa9956cc7cc108207febcadb1418afbce8910529c6d5d41f724683cddbeba58892e945eaa75248c070073c9fc2af2cb046578d7d321effd221df792abf6bcf78b74dccb6ddaff99121a450202f370e251d9539f5a97dbf8797aef7305dbc3250c007b4481912982d38997ccdd2ee625188caecd52b1011144f34227e26a7a5a356506'),
	('visit', '', '1f2059e3-0a2f-6c54-8003-f8cf4709b259', '1f2059e3-0a0f-6c4a-8002-914549cf5225', '|__pregel_tasks|', '\x28b52ffd607100650800d6d03a2f6045d50130c5c0a15edcd1310b74803330b076f2df2979a9e496aa6d49644a5800e04433ac68251c694130daadee0134002b002d004b4d8ac96999b5d24411ee71d6626b0d44241003c922901430c8833dd64163311a8b11712cc722803f47c234286c98a569a4f8250f9282a1eb3683cf2a8db511460a5f8abaef052490f9adef99218d337cde3b5a708bebe7b494ed9829aa3c197fded6e89088fbde89104e9d6d4d41ff243078ba7d75911a652cbd53f348d527a0ca643e15f9658634bceb19effd261ef792a9febcf79b78dccb6dda0f52489b450240f5b0e251d9537f5a97dbf8797aef33051b440a007b4481122b78c9b2ed62de2560746d968a0d8820da99d0f5350a1505'),
	('turn/first', '', '1f2059e3-0a37-652a-bffe-9cad33c8f014', NULL, '|kept|', '\x28b52ffd60b900650a0046d447334049b50dc370714c81c1f60dd7d43f80574c6f59f79fa7bfb384cda50432b12c7613908e3113486cd655436bad8b226c94f1753d0039003900b76de5d1bef2b565ce77c2c99b4c2994c407ce51ce1160281c90874b3c141463412d9c01c9212487704c6e3a2cf86714a4950130c12460405d11d6cab1eeb07368c979ca4f3b3ab0ec77e3d976d31a2cb82ccf2840429678b28a6d8cb18d214004c957843521a9d056154a43c89ede8e9a0c3e94af06d6fb799d6d47abfcfe3412666a408602e288443ad27a73c2f899ddbf21b85c2c54e44f19bb9585518128a222c6207db3fb23cb8085a7f0dd0a0995dfb70d477bdb379a823fc90f65bd21052e29fbaba8252957d001caec0f64a06db9e5908499ddff22fd9ec2ff99e203c2926c70640f003dc31be0ec66085ea15c52a818cd0390b3e1720a04a21e14846641250051a47f2614c25b629ac051'),
	('visit', '', '1f2059e3-0b2b-67d1-8004-44322c2def0a', '1f2059e3-0a2f-6c54-8003-f8cf4709b259', '|__start__|__pregel_tasks|', '\x28b52ffd603e01cd0c00d65a5a38508bd301308b646a32ba47308bdb31f08195d8c0d995d688648a6452a6dd9edc8d92e49464cc8aa769b05164d220135dcf60a61ad61f999551004c004900b069bf9d9ad44b795c18d00162e12cad3b571919d597fbaeaa41c179522ba11477efd4383edcd33016314680623980e0024d2e06224b25aab0061093404c024161944888bfe691c050e122c2b48d9257015c297bc3e82c3b2c97e44ac028b50ddf3fe7b6e3c14ff8c9fba30ab00b04394b0483681cd12a0c8adc422ace48e4786afb9fc0c1c3835b664009f9e66fd8302a16f45653c1466f35a7c9846517808ca5fa33f653d5a06866d70c4f43435f9611fc686abd1242a7c181c21b3e97dcb1e018df578a2596519543c084e41941e21a36f60df7341f5c6d6f7aab3971384efcc6da5fb71fae6163bfdcd39ef2badc536e2b3fc3e1b9880400c93c9c3c6ebbee53ec945b3f5797fc3d61f3b0fc9be5468c27f2fb86c34d4ee8578585abe35f1767c7c248a61ae7c904100056762c63adca195706b1db9265a08b299680d1b5592a3620826899d02d14e1b6cd2d6c53a49be35f40a833'),
	('visit', '', '1f2059e3-0b2c-6d36-8005-7c200993b292', '1f2059e3-0b2b-67d1-8004-44322c2def0a', '|__pregel_tasks|branch:to:reason|', '\x28b52ffd6096009d080006513b2f6045d40630c5a0f5b078651664cc0f85e151d49fdb648aefcd7aafa62932252c007049a0bfe8f71af26b180091ed2a34002b002d003cdf52f471f74658e7d35c46a9a5d480e3d1500812c141c17a38964325488a2129864143351601fc3310e5a101b3246c23c4270150143943d69d279b48f5e5beab722eded0b964cfa7a12fcb057f4558af54f038b8c4f7f531846554ed2c78fecd72638422f2bb2642f834cce4843e31605c1bffb6383d1589e4c72020cb2460a9a8fe8ced54399766769508ad21639f9ad39e726a0d19fbd49c325bf99b4881590400b03c8c78dc76dd7fdc94593b5797fc3d219ba8040c007b4481912982d38997ccdd2ee625188caecd52b1011144f34227e26a7a5a356506'),
	('visit', '', '1f2059e3-0b58-6a45-8006-b8534cce2879', '1f2059e3-0b2c-6d36-8005-7c200993b292', '|__pregel_tasks|', '\x28b52ffd607300650800f6d03a2f6045d40630c5c0a1feb8630d64cc0f680c8f3842cbca14df9bf55e4d53644a5800e09288a8a1cbbfe0340898e4c14034002b002c003cdf5af471f74e9867a2398d524b2981838823a21e0311825500591085e0500d876a183cd48311c05fa3b0382c6416856d947825118aa8a12fcb057f4d58af4cf844ce9275e70a67a1fa72df553b186fe85cf287c129beaf8f252ca3aa47f217ff66b911028afcbe8910be0d3339a14f0a0dae8d7f5b9c9f0b45f2630f0b6982a48beacfd84eb5836966d7ad21639f9ad39e726a0d19fbd49c325bf99c08ca300200480f271eb75df71f3765d6ced5257f4fc824020a007b4481122b78c9b2ed62de2560746d968a0d8820da99d0f5350a1505'),
	('turn/second', '', '1f2059e3-0b6d-62b5-bffe-e53ed3663109', NULL, '|kept|', '\x28b52ffd60b900750a00465448344049b50dc370714c01563640cc334d0da46b6babeb8dc4fdcb2c617329814c2c8bdd04a463cc048646a3aaa1b5d6451136caf83a3d0039003900b76de5d1bef2b565ce77c2c99b4c2994c407ce51ce118034a62992148f05d560500c67207289c8251c9293100dfe19066965004c300918505784b5722ceeb08368c979ca4f3b3ab0ec77e3d976d31a2cb82ccf2840429678b28a6d8cb1cd214004c957845521a9d056154a43c89ede8e9a0c3e94af06d6fb799d6d47abfcfe3411469a6063017144221d69bd3961fccceedf105c2e160af2a78cddca42a8000451106390bed9fd906540c353f86e050995dfb70d477bdb371a833fc90f65bd0b0a5c52f657514b52ae0a0728b33f85036dcb2d2f4498d9fd2fd2ef29fc1f293e201cc98923030f003dc31be0ec66085ea15c52a818cd0390b3e1720a04a21e14846641250051a47f2614c25b629ac051'),
	('reading', '', '1f2059e3-0be3-6925-bfff-58eb7dc61416', NULL, '|__start__|', '\x28b52ffd609c00650a00c6d44a3a604bd40130d821c23710299d0f5cfca5fb3fd9ba10600a25774f8f5da3265324da328d36f266894cbb805e891015861a22851e8cfec3145a12033e0040003700ced2ba3305baa8bedc77d5888bf3845b51c8dd3bb50d16ee7118a33046208aa2898108044101ca444291b006117b44ec7120c2228d0ffe1c01950d050d832c292c97e44678a0703bbe7fce2d45c8c1c10206cac1058390d848e830e12281876ffe8eed8359d04b4d05197aa93941202c63d37e3b35a917565c1850219409eec1645c1dffba6a4e58aa3fab7eaa11976676d5c0e8f85cf284c322794278481da1847b1c0ba6b6af0e5796bfacfd75fb4c297bc7ca03524778b9a73da547ea082ff794dbca073100681a01421f27afb65df7213be5d6cfd5257fcfd82a2cff66b9d52744c5ef57879b9c310a0065595ba06a522b6c0ac1619cb7e99e43382b7170e14637c7a3805067'),
	('reading', '', '1f2059e3-0be4-688c-8000-337e895225f6', '1f2059e3-0be3-6925-bfff-58eb7dc61416', '|branch:to:reason|', '\x28b52ffd605100550700120f332b7089dafcfb5dfae37c4d635b8dde4b11f3f1650aefcdd2b109e5ca143c55e106f1d9820a6c1c553546f0c751c33735a73de5256af8a6e694d9cac7388b0a238082f250f2b8edbaffb829b376ae2ef97b423631f16f961b210022bf4f11c237319313faa5a1e2daf8b7c5a9595026aa3f633bd5cc4233bb46388e73b4ee1cc138aa2ff75d35c3e00d9d4bd66c1afab25cf097c47a658286e23cdf4af471f74a4c62d39c45a9a5d400444110e421382858d0633d148243351caa61f0a88751e16f11903c38549602db18792409007b4401398a70c5c47470e8823711e0a2eac571353d2b9a3203'),
	('reading', '', '1f2059e3-0c19-6cff-8001-3e5b67fb2292', '1f2059e3-0be4-688c-8000-337e895225f6', '||', '\x28b52ffd604800650700328f332b7089dafcfb7cf0e37c4d635b8df65e06f3f1650aefcdd26dc452640a9eaa70d300fb49a8c9f17fbf484b0352c33735a73d25466af8a6e694d9cacf3c8e45f140501e423c6ebbee3f6ecaac9dab4bfe9e90394cfc9be5c68544e4f72942f826667242c71c24b836fe6d716e1c0a264199a8fe8ced543595667665781afab25cf01784f5ca82cde32cad3b47328eeacb7d57d554bca173c99b89f37c2bd1c7dd0b610d0fcd5d945a4a054010c3f188041e8c35d0580d4500a905a4168e48458a08ff0b804401c1b20cd846c9230109007b44817b14ecb00c9b30ef56185d9b25c2064015d9c714330a'),
	('reading', '', '1f2059e3-0c89-6c15-8002-540590ded390', '1f2059e3-0c19-6cff-8001-3e5b67fb2292', '|__start__|', '\x28b52ffd60f400d50a0096154a347049d401fcb76710dfbb0455e8ff9325ab81dc2a2deeba2632456a29d3264aee4649640a9ea32bdc0354739b10ad415355ded22641003a003c00ebce148345f5e5beab36589ce7b4149db87ba54601c2bd0d6310630322051ecff3380e3c1081081461091eacf1600d0310066154f0df2c28101c68a049db183915bf6e9f29656f189da543e591dc06139db6e1fbe7dc3ab08412eb9bbf615bc0487aa98940422f35258783256cda6fa516f54e0f0f04602232ce5157c2d20150a9fe8cfd541b2ecdec3a41d1d09725041f925aaf54702916176ff85cf215a022793268440d2786e45fb0977b1b08a6b62d0ec7ca5bd5063d6527827bca6de5332c121a8622e2a1e471db757f62a7dcfab9bae4ef09db43e5df2c372e2422bf5b1c6e7242ef6032ae8e7f5d9c01110035924020b81a47b0805848adbb392ceb264cb615f7df8c4d84bd504518ca9dd9e6c4ac9c3ee14237c7bf805067'),
	('reading', '', '1f2059e3-0c8a-6ca8-8003-15cc4f6e6bd6', '1f2059e3-0c89-6c15-8002-540590ded390', '|branch:to:reason|', '\x28b52ffd6077009d0700124f332c80b939732528dc6d0c6ca766e49c2e9a171d4d2699a5a4e1d0124c94934b4c1c09e2d1688b1b0b9d81d97e7c3d252635ac1cc98fb00e11a5fc567ea5612e8791b01e4e1eb75df72b8e945f53ae2ef97bc21711f16f961b1b98c8ef94086145e12727744ce1728df8378a3353600b2ba2fa3336a56a9134b3eb43d3384bebce8f4aa3fa72df552d126f48b9e4ecd2d097a583efa6d72b0f32cb79560bd18abb777a1097889ab4e65a0378da0004410105901370384733683446a331089ef63813fe93058461e172096fa3e48f0c00d648b7076a60bc221c9dd8612e1acc033a0c746d96081b5045b4b89a392b9a8a02'),
	('reading', '', '1f2059e3-0c9c-6407-8004-3b76f743a4b5', '1f2059e3-0c8a-6ca8-8003-15cc4f6e6bd6', '||', '\x28b52ffd6054006d0700124f332c80b939732599f43606a3493b3c45cbd1fec09a4c324b49c3a12528894c2e323348147fcd92aa112ba3dbbe6e3da505359c1cc97fb00f4f52762bffd230140780a27a1879dc76dd9ff829bb965c5df2f7844e82f26f961b1b98c8ef9608e164612727742b61c1f5f1ef8bf35a54165351aa3f634baa0e93667685681afab26cf05be47aa5c1d53843ebce91cb42f5e5beab3a4cbca1e4922fca794e2bd189bb377211134faa30d6180b600f843d0f0182471b78dac30a1a8cd1600c8883399c0aff0a236150a03404b711f2480a00d648b7076ab863c18ecfb009f36e85d1b559226c0054917d4c31a3'),
	('759ab59a-7fec-4613-b926-8d998ca42149', '', '1f2059e3-0cc7-619a-bfff-2217c6694124', NULL, '|__start__|', '\x28b52ffd609900ed09004654463590a7e9ff3ff7a5000538b2798c94596bd7b4bd203d0c3e2c7f22534a2465dacdc8db2432191bff79bad14c4d44a0255d71a7f8aad93d003800350095eacb7d5765a89c67b4158db87ba11601c2bd0c630e630424ec31893c1893871381381086a0c1160db69038984321c13f13a0d26001c6a1b48d8f4b01d1593a50fec85540d1681bbe7fcead436436607df3376c1bcb815e691678d02b4d88c160099bf65ba83dbdd103830155c4c5f959779616021acbc5d5f1af8bb38152fd19fba93254cdec0a21d1f0b9e4060193e49960e1384eefc0bd0c044bdbd6c5717a8bda5fb7cf92b2370c8ee3f4977bda536a2ef794dbca5f4828601400221e421eb75df72376caad9fab4bfe9eb03d50fecd72e36642e477ebe22627f40b006e265641d616a89ad40a9b427018e76daee730cb4ae813ee7e73fc0b087506'),
	('759ab59a-7fec-4613-b926-8d998ca42149', '', '1f2059e3-0cc8-608e-8000-c91de74465ee', '1f2059e3-0cc7-619a-bfff-2217c6694124', '|branch:to:reason|', '\x28b52ffd6053007d0700324f342d80491d7325142e7b5c7b7610c0e96250bce19b4c324b491c8f2427894c2e323340621fb412d21a0914dfc75a148ea3e535ee694fb9711c2daf714fb9ad7c0eb4a8180114d443c9e3b6ebfec44eb9f57375c9df13b6898b7fb3dc080110f93d13219c32dce484be69a85c1dffba383d0beaa2fa33f653ed2c34b36b0404394fd69d291c48f5e5beab7618bce173c99e4f435f960c3e935aaf4cf050ce73da8a4edcbd5293f8b887598bad3570101544120841046192088b2c04c76a3856c3e0b11e8c0a7f8c40e5c1a1620a6de3c4290109007b4401398a70c5c47470e8823711e0a2eac571353d2b9a3203'),
	('759ab59a-7fec-4613-b926-8d998ca42149', '', '1f2059e3-0cd9-6a77-8001-ba75a255d408', '1f2059e3-0cc8-608e-8000-c91de74465ee', '||', '\x28b52ffd604a00850700528f342d80491d732599347b5c7b761070a8229a324d2293cc5212c723c94922938bcc0c10f083a49bb44602c5f76f72028e63e537ee694fc9711c2bbf714fb9adfc4e0461169184e5e1e471db759f62a7dcfab9bae4ef091b44e5df2c37362822bf6b228494869b9cd039090bae8e7f5d9c1fc8c251582ad59fb19faae7d2ccae0e51435f960c3e9b5aaf3cf844ce9275e74907527db9efaa9e8b377c2ef953394f6a294a71f74eed21c2bdcc5a6cad00a92002197008441c0cf2608f65d0588cc66210484b5a4cf86700280c0a1886d0364a7c1209007b44817b14ecb00c9b30ef56185d9b25c2064015d9c714330a'),
	('turn/typed', '', '1f2059e3-0cdb-6e96-bffe-bcf2357111bf', NULL, '|kept|', '\x28b52ffd600f01850c0006995a3c506b9b0330eb2c17027fc4f8a327337697f85fb59144f08d7d77471049056c91cb9ed02629441ec5c3c16778333e1a7e2bf355183360a3aa78079ba04f0048004800f6b23ca8182e94ebfc30fc1c296dabf6aa8079ad2bdfc57b9b8c41cda694b1ea028413080f442417151513d3c5c4444231a1800e246084048cb088c048c4c17fd311e5e681a191e04d2a156b9767010b3c93335975f46840046e53697d1c00a8036483463fc7af33f9fd1c3732d280db5b9c10817265f0592c5b8a9c933f67b65a535f6cebfbe4effd19320636f7a32176a5626dc2340e9f53f9536e948d8c94e0721045e33d58e3799deda75b55e0715ae5573d67ad2c64a4e87a11e66e1bfbda8140bc737f5e04b95df1d438970c6b36d68023595c6b36e61c2899e0d7050f5abf7f9daeec56bd83e9702af673d4368e0c8fb49dbaa88cb4b50f47bb9dfa40b44ab7cdc1596ccd3aeb70dc0382001a0a08b85df7edb421546b5190ee03f22288eb75dd5732060c003dc31be0ec66080ea45cfe68f171390c3e4d40c1a0348f6c43abd86a043c13e10c'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', '', '1f2059e3-0cff-6a72-bfff-0258639103d3', NULL, '|__start__|', '\x28b52ffd60ab002d0a00565548338027ea33301d39d35521aa0bb06c5d2ce46000c94bd784884c299194699323ef93c8f42aa047b54d035a93a1c2c10da63782a040003b003800ee5c6924aa2ff75d7523719ed44294e2ee9d1a0405f72c8c458c15600d46c2b1403816910146c4600912ec9060878682292009fe160110070c2ad1a36d94bc0a964b72173c94da86ef9f73eb71cd14f43d6183a0831e92a916e19bbf61cb4c10f456f300a7b79a1302c11236edb753937aa94f030294058ab3b401138aabe35f1767c752fd19fba96e24cdecfac0d0f0b9e4ce8088e4a9e0e0d8e7468e7b1605aeb62f188e91bf58fbebf6b952f686d1597a028e7d6ebcdcd39ef2badc536e2b5f63005081022c3c9c3c6ebbee53ec945b3f5797fc3d61fb58fecd72636642e4f70b869b9cd0af0b0070365661d616a89ad40a9b427018e76dbee7109e154ebc70a39be35f40a833'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', '', '1f2059e3-0d00-69d1-8000-ef784529ae90', '1f2059e3-0cff-6a72-bfff-0258639103d3', '|branch:to:reason|', '\x28b52ffd605500750700520f342d90391d3fdff680629ec4f673f0a955089bbac924af94d4dfc86692c874e49d28b186883629c622bad3d06f43018e7d6eacdcd39eb272ec7363e59e725bf9966641310228a68791c76dd77d899d72ebe7ea92bf276c1313ff66b9110220f27b25422855b8c909bd6aa05c1dffba38318b69a2fa33f653bd2c34b36b44d33843d69d239646f5e5beab5e18bce173c9984c435f960c3e8b5aaf4cc04cce535a894adcbd5193c8b847598bad35f018400ef410400f2b78b0c7427056c3598d03c772302afc29029207078a29b48d108f0409007b4401398a70c5c47470e8823711e0a2eac571353d2b9a3203'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', '', '1f2059e3-0d11-68a4-8001-f19a63196912', '1f2059e3-0d00-69d1-8000-ef784529ae90', '|__pregel_tasks|', '\x28b52ffd60dd008d0a0046d64a3260699b0330654083a39eed8b43d45782cdc8d3e81d4e219922b59464cc76df243225f409e290a60f9fbe1c135620081ea4a942003e003a000a9d50e00fdfd7c710cba82a3139cfb70cfab87ba32601c14912c61ec602308ec3719a86d33c0b0a8f0223c03006c3188e0496b044f09700606090807a1e6d23e490ef6dd307e15f1c235f31ae719a0526c0713949e29adff23d615ba08b88489e061e2687e4560cd9ae1c1e925f7ba05cf380ca3946be11c59510d4fb1c2c087242b71050ae8e7f5d9c93c56429a606d59fb125d5eb4033bb46284a435f960ffc276abdb2c0447186d69d21100bd597fbae7a397843c9254f028e7d6eb49ca43da5e5d8e746cb49ca6de543280b6a5126a68791c76dd7fdc74eb9b5e4ea92bf276c0f1afc9be5c6068ac8ef5584f055dc020c007b44018d15e18d8e3d966117f32e01a36bb3546c4004d1eeb2aeaf60cae63f9428'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', 'clerk:5cd69fb2-0ffc-3860-2cd8-247cc56f23c6', '1f2059e3-0d17-6839-bfff-380c997325a7', NULL, '|__start__|', '\x28b52ffd60e700e50b0026d9553880b7e933300d2c6908af588515667ff71283f0009753cf345a29532229d3fe27d46c1239b902825119d97b77db7b13b1b2c8eb327381ed074b00450046006ee25c653050b83620be27fcdf168565974ea6bf5b61f9ae15376cd5ee4c7110341ebc3026618cc003398d7a20d323894012881d68ac69ac911ce63c324f2f011a1c2c889030389693b70203320f5e34da62c748b474a0980a537e4cdbda7e8ff27b62547e325901c356ec1152f81e633cefea41bd46f788cf827a538f6ee2c180b3550b3c70b62a0502e919dd3a644a0d2c4fbd27cb8908b2e96324dacd1aff7a80f87d4df9c97a51d9a5553adcadb078f7af85c323fcd917021c66d7048d9326761cf6347e4d71a49f8992240452044591f748120bafbfb2bc1e5caff37afd95e5f5e0b6e349291c09110f001b34525eb2ff32adfa6d3b87bf3f3bc3695444b52762aa2d348db1a981788a9ad61e6b9ea622cc59680a990b00b0ed8e43586d4325a4d6dd1442c638449b3e8713b5da03166e7473fc0b087506'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', 'clerk:9a1f5b6a-06bb-856c-374e-48d6d4e9a3f4', '1f2059e3-10ce-6751-8000-7078dfa0c6bf', '1f2059e3-10cd-6d1d-bfff-f80fc8c55989', '|branch:to:reason|', '\x28b52ffd607e0085080036113c2d708973fcfb5dfae37c6d3d9a000a9ec2b097dd52722959a5ddd689522a675577be3512110925bb14558381fd2832002d003000df5ac693cdda9daf17c1b1b08a6aa54a10510c6d300a1a52454dd5a407903a481d23d268d1f95911983c34502a84c731f2925bc2eed4a263bb1a05effe85789eef08ffb724f3ec4ec9f377350bef107bd91b8ec3e796159cd5f59ce563b305933a48b5e1a49e0c9ce329e4a476501a41a0818ec3f6d35b72c400c49e6f891066967e52837f61a0fc5a3dd98ada4611aec98bd5d7b37c180bdb7e2c67e65150160113db84d747f65f9e595bdbcfb1df973d5d834fe24126e649a21e8f0a00cb9821ba5842c6225c38318d1dbae04d04b8a87a715c4dcf8aa6cc'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', 'clerk:9a1f5b6a-06bb-856c-374e-48d6d4e9a3f4', '1f2059e3-10d9-6b79-8001-0ec83163fa15', '1f2059e3-10ce-6751-8000-7078dfa0c6bf', '|__pregel_tasks|', '\x28b52ffd603d01b50b00f697513460699b0330e59083a3dee58d68a535b63b41a3ce0f50db9da49722cddbd24649a484ecb23183b8bb66bb6b0be7fcd2255980b485470043003f005525393e48a01070d19cc1f93776d595ee4a64de5864c9c69692ad2711015e13e728e70244d113490f05e9a12288825c01c7358e6b1e0dd7604cf84f12240b106814c3635a7924bb950797f3f2da96097292343d8ea325b12da70cb8c4c86fe39c5f69daf09b031d13f3c48f0abc260e5e55de5e62f335e808cbede11f33d0a06c029b376d78058b720db22b530805edf78dce19b77e159b4e39a0f9c27e8614b32c328a2273d87d8cca6bb7624076fb3a6018399dbb52f329eb49ae100be35db17b472216bb5ff93d12ab14d896737d10f0da7e5c3f8259680ce692fdb49cb2f4e58f0db79fbc7cbd3684b70031434f048140ae719c939aa72147333de7344f4f916b2c3800261464fe011000cb98918b85093cbaa1f922bcd1b1c732ec62de2560746d968a0d8820dacbd635cf1402fa816233a4c70952'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', 'clerk:5cd69fb2-0ffc-3860-2cd8-247cc56f23c6', '1f2059e3-0d18-662e-8000-7c9c2751479b', '1f2059e3-0d17-6839-bfff-380c997325a7', '|branch:to:reason|', '\x28b52ffd607c00ad0800c6d13d2e80b9397325285c6b61edd4dce4902606a3873529659622168fbab52432b9c8cc006d2335112292518c90277cda1834002f00310019ecbd5e3de1cb21ec889bd03cabb25bed12b49d1a151538a2aa2155d21eb47dda3e06d0428ccdd38ac004c2815225b896909704b26616980233ad125acc9805e8fe2ce138ef90fe77c9c561a6b3e93363181e46eba76734307efbac22ad220ef64408548ba6a6dae369bb8e476ac7f4b4f6f6899c6a2cf468039b07ec29f4d93202403a7d8b8cf1b2b89b357ed640797e4efb05cfbfb6cc9ec5b0ceecf9d796d9b3d85d4f7a7116144640054663e465c3e7a6973f7607ade79f4e618d8e026ad4140900a21b25e428c21513d3c1a10bde44808baa17c7d5f4ac68ca0c'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', 'clerk:5cd69fb2-0ffc-3860-2cd8-247cc56f23c6', '1f2059e3-0d25-66fa-8001-8dec03362d1b', '1f2059e3-0d18-662e-8000-7c9c2751479b', '|__pregel_tasks|', '\x28b52ffd603901cd0b00b69853355069db0630cbc504819f7d5becd96a0036ab60d080140188648195fdf16de473e534420106006b5a9bb76e2297ea2432331148ec0a49004400440094ab24498e11142c085c2c7770fe8d2d75a5bb14953715f961634bc9914731014e13c622c602408f73b887e1f1440d28829881c69ac61a010e73162afc270a0f0c125891c3632ab9248cddaffcbe5b91703927af6d81fa411eaf1d86b2e335e01223bf8d737ea529c45f8d063d8d06e75c054e9308972a5f2fa9f91cb484e525f18f1b58507681cb9b423c43240de6401a808a0595bfeccaf4c182f6fb45e78c57bf4a4da720b07c613f434a591815655145ec3e45e5b45b3920bb7d21308c9cce5da3f951e449ae0d16c65b62f7964c04b09d624a81d34aaa52603bc59402a7edc7f5271886b5c05caa9f11a72c7df963c3ed27275faffd929a4f82d39cc3b5c7c1ae419ac6d8a381f8e1685a83ac79da050e00a21b25345684373af658865dccbb048caecd52b1011144fbd8bad69942403f4e6c9af438410a'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', '', '1f2059e3-10b6-6ed0-bfff-b8870eb48475', NULL, '|__start__|', '\x28b52ffd60b0004d0a00965549348027ea33301d39d375686c0f0e126e6d765315548b32112232a54452a64d8ebc4f22d3ab801ed5760a16d9f22e1cdc607a23901f41003c003800ebce5506a2fa72df553510e749ad4329eedea9416070afc258c418010504410c46e24081c8c0225a30051043400cc15030c523c1bf12c0e1a0c1246ab48d925701964b72193494da86ef9f73db6107c5933fdf13b607baa721996a11bef91bb62b92a0b79a081ef456734a2458c2a6fd766a522fb54019406990384b011189abe35f1727c752fd19fba96a20cdecba39347c2e9923e021792e40389e7c65dbb85761e06adb72e1f8788bb5bf6e9f2b656f189d65278e275fd92ef7b4a7c45cee29b7959f39284c1e000d0f278fdbaefb143be5d6cfd5257f4fd8162cff66b9f19a10f9dd72e12627744c0b0072965767d616a89ad40a9b427018e76dc1e7b09f155ec070a39be35f40a833'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', '', '1f2059e3-10b7-6d9e-8000-6f5e80036cd1', '1f2059e3-10b6-6ed0-bfff-b8870eb48475', '|branch:to:reason|', '\x28b52ffd6057005d0700c2ce322d90391d3fdff6c0ca11224240c18756216cea2693bc52527f239b4922d3917722046dc5fe568c4574a7a1df86023d65c571e42b9bc53de5b6f22fcd826204504c0f238fdbaefb123be5d6cfd5257f4fd82624fecd72a30520f23b25422851b8c909bde240b93afe7571568b49a2fa33f653c53034b36b44d3383fd69d219746f5e5beab621abce173c955a6a12f4b069f45ad572a5493f39436a212776fd42432ee4dd6626b0d38088f0341040705cce061cf4a7056c3590dc8b11c8c0aff894004e281620b6de3c321010a00cb98b1079695b15817ce4663d72ec8120102aade16573367455351'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', '', '1f2059e3-10c9-64e3-8001-04bb534aa4fc', '1f2059e3-10b7-6d9e-8000-6f5e80036cd1', '|__pregel_tasks|', '\x28b52ffd60e1008d0a00d6154a3370499b03fcb793c161fb12ecff76c9090b7b451a6cd7004da6482d25199bdd34894cc13100001bbfb1a9490175a7e9ff95341342003d0039001bb1c023beaf8f239651f581729e6f27fab87ba5f600c14d15c620c6023c1c0109100823c1013d1ee861051a6cd1600b88c39c26827f05c0a481820a8ab48d914b02fa20fc8b23e5ad871dcf80759c76b9a9c293c79237df13b6063a088ae4798081f248aec5926d6b2122f93586ca3513b09c23e519525c1945bd0f824122092a57c7bf2ece8b82b2242805d59fb127d50b4133bb3a609886be2c21f890d47aa5810be31cad3b4b1c14aa2ff75df55af086934bbebcb72d3da5c5b1e42b5b839b94dbca77601455c344500f258fdbaefb8f9d72ebc9d5257f4fd81e28f837cb8d0d89c8ef5684f059dce4846e090d00cb98b10796d57cb1dee8cd63597731d91270736d918abd8820f061d64b1e4cd9fc871205'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', 'clerk:9a1f5b6a-06bb-856c-374e-48d6d4e9a3f4', '1f2059e3-10cd-6d1d-bfff-f80fc8c55989', NULL, '|__start__|', '\x28b52ffd60eb00e50b00b658553970b7cd01fcff7fff1f6e20feaba28addd8d906092ff7c399e1c726654adc92fb49d6da24522ac78f0520464bb685b690d54667a6bf42a88d01490043004600ce57050305cd85c3f784ff1bd35876e964fabb1296ef7a3165af7667eb45b080f1d21aa4b50250e51a35352809e27010d71040ed81da33452d72364f2f02280e163c40161e6793c7028db163203a63a0980a53864c1bdb7e97d9f7a4a8fc64b28285bdd865a41142a668cad5d63bd4ab7c8e8412a83775f9320d079cb16ae0813356ad46a3a77ceb91ad3709596642d6f43110fd66951fd1e0f00b9b32ccea446597d6cce3ae84c5bb7f21305cc69f3d318061764df0340825d0834c45b81dd5c34d8f475593248aa46aaaba1d810d8c178b5e67046ceb79be0c8cdb8f27d530003c38012ea8b43e63ff657a35dc7e1e7f7f76c593386627392211d71ea835ea91da3d9eea35e891ba72b44802296c1a589e7a4f0e0c00cb98811b2d3e05da3654426add4d21648c43b4ea733853ab5d68e14637c7bf805067');
INSERT INTO public.oxy_cluster VALUES
	('3f6fd4f1-97c9-4109-b184-ef002c5e9e2b');
INSERT INTO public.oxy_commits VALUES
	('6dab418b-d95b-4c20-8ceb-d8760b8df4bb', '680504ac-5622-4acd-99cf-8db1936e88b2', '2027-01-01 04:45:38.81131+00');
INSERT INTO public.oxy_documents VALUES
	('upgrade', '', 'approval', NULL, 1798778737.703399, '\x6d73677061636b3ac3'),
	('upload_data', '', '104cfec70f5d1180', NULL, 1798778737.8137987, '\x62797465733a54776f2061746c61736573'),
	('upload', '', '104cfec70f5d1180', NULL, 1798778737.8160663, '\x6d73677061636b3a89a26964b031303463666563373066356431313830a966696c655f6e616d65a86c6973742e747874a473697a650ba96d696d655f74797065aa746578742f706c61696ea869735f696d616765c2a474657874ab54776f2061746c61736573a669735f637574c2a770726f626c656da0aa676976656e5f6e616d65a86c6973742e747874'),
	('global', 'app', 'last', NULL, 1798778738.089943, '\x62797465733a6d73677061636b3aa6e58c97e4baac'),
	('upload_use', '104cfec70f5d1180', 'visit', 'visit', 1798778738.1462216, '\x6e756c6c3a'),
	('approval', '', '86e77aa4002890a7e86cf9213509cf81', 'e8405ff9-3528-4400-92a2-e91a60d7922d', 1798778738.4066348, '\x6d73677061636b3aa6706175736564'),
	('rating', '', 'first', 'visit', 1798778738.434109, '\x6d73677061636b3a84a874726163655f6964a56669727374ab726174696e675f74797065a46c696b65a7636f6d6d656e74c0a867726f75705f6964a57669736974'),
	('prompt', 'app
head_prompt', '0000000002', NULL, 1798778738.439972, '\x6d73677061636b3a85a776657273696f6e02a7636f6e74656e74a942652071756965742ea763726561746564cb41dacdcbdc9c27e2aa637265617465645f6279c0ab636f64655f646967657374d94036366237623032613632633531363531313230666364626638353434303838383433656161653231366336393139363066363364363363656666366230346532'),
	('assistant', '', '584f337f-e43a-454a-88ea-5cee9632e278', NULL, 1798778738.732204, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92435383466333337662d653433612d343534612d383865612d356365653936333265323738a776657273696f6e01aa637265617465645f6174d920323032372d30312d30315430343a34353a33382e3733323034352b30303a3030aa757064617465645f6174d920323032372d30312d30315430343a34353a33382e3733323034352b30303a3030'),
	('assistant_version', '/584f337f-e43a-454a-88ea-5cee9632e278', '1', NULL, 1798778738.7385204, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92435383466333337662d653433612d343534612d383865612d356365653936333265323738a776657273696f6e01aa637265617465645f6174d920323032372d30312d30315430343a34353a33382e3733323034352b30303a3030aa757064617465645f6174d920323032372d30312d30315430343a34353a33382e3733323034352b30303a3030');
INSERT INTO public.oxy_events VALUES
	('first', 1, 'first', '\x28b52ffd607300bd0700c611362060459c0380f8e5961b23a8a07fe54a592a0000f1eeded5bebfe7c2814b125c012c002b002c006ab9976fd953441990e4ed0ed1ac83e019ed0db721a44f7f9ed4e681a07efb0a2cfa8cf47532c6553c0d08849a1d9b86ebe48221673bb561977b78fbf2c6e8edbccf93faf486f7d0f99e9eb00096308c0151c63103922aefc888a7c9dd345ce6489fbe64e62a5b2b1f3b72d97520ee2dc72ac51c2b51d6539c76dc6860f9a940684f048542a3a1a825590b40296a29b5981ab4bb6dce8e4f8d378c2015404e90e07df4ed0bde68e08cf6d8701591c3f9140a0013b70c6f3628850ba422c7aa4c797281298400e1669215efa6cc'),
	('first', 3, 'first', '\x28b52ffd60cf02ad0c00e6db5224208b580700f22fe4a3d45370ac9014981e08580c1b0180da7266838f27a810003000a501460048004700ecc185ec40972c46b24094157ae1d519e6289c40859b6589c79c8309851bb82053964d9af7f6e780f84d79a9bd25b79ceeea31ae83e29cfd768e34f425756e6cad0cb95a148ac983cc81d76a0e6c41308878ae2b470b4caf16ea946b7445fbc36d57885b7263dfde4067837b1d442131421da385fcdece6f59e1ed94635c77f5c549384bd33012d73c8791ec5a01cc5918c5095888c5d662ce52da1f37ddae57d3627acb683a80f9001e94a37b3bc7492f29daabd45e5b32246ad0bd7a57ea806e69432d99d2c85d9dd95d760e630b9dc332cc0e018bc5344d098bdbb3af98444269af921fb3a18e22d271a945571f2048202840303810783bf7a7e94f03e568e18fd4fe3ceacfd3fe3064e523bdbda34847534e472f03e5ca9808855a4c130b19003537dfece0c7c418960bd1db1e7a3d6b54f8f7dd64760d2e5206ffb3bcaab7e4a5a0b63a408c246d4bd8946c866b1bf00b0ea0816c551b007ef524a14e526126d9e2dd5414'),
	('first', 6, 'first', '\x28b52ffd605a047d0e00269e5823206baa0e00f211b34ed8f370ac90508bf236f624c24976633cbecfbc5520001004b0684d004d004e005191ccc3d6b927e74e666664ee61885359a1777e7d27b28bd29267e7320f854da6310f82ac2293d78eb91c5e321c96343a05df117744e3d72168a30351da876786873eb5ce8b95246e7c258944758a5f4f769723f3de4e06b1093f04933341b0730ae221edcd26634b3c3570fd52ac5796a627e017e2b6e47047bcd8c33f54bae0dee8d485ca503c3ccb6585c35786a08d5f4798854114e5610190d3d0b493e5e1f9b9c41dcb1684ddd11892308cc5f630d24de621cb4a25b11455a5b8c658c06bee39f71877c04beeba2d7d55ef68a211804a9e1a4ec14b1d71635ad4fd7a4b9531e3d6763ae21a0a455555cd41dbb4bf585b0e7829e205da4e4f0c11e3149cbe3e40904050806070207078ee571505df34ebcd1bf8861b1b35d4e17b62e8894694d1eb50597ae8b2280d6987029e215a4f25e0a5551b50272050423234ad03a5cdc73b488d98885e204edb9a0709de156718078771961ac61274943113a0b24090110161359091a49d19f02a26383bae1345d4307c5286e02aec2d449d5518669201e93761c629b810783626eff0a6b7be01e96201ae9e17484fc2f0dbe2857114'),
	('first', 7, 'first', '\x28b52ffd608d005d0800c6d33a1f5067ab03010950db98304722df325bbe329999836df6dfcf3ed530999909353100310031002a21a428b50ef414d8dac1ec6095e0dde12161389923dc9be166e6fbb994fb123967df9d070afa88735eb65616f8590442096da699efee1c4059bebb539672dfcf37a6450e43291b913838506c465352da032a660c22925036f4c69f4363e3ae865aad58c5ac4030aa82d73a0a960c160df8ba7243c0f4a7700e970d3fa75c9b13dc03de764da4dc399b79d9bb17d0b970ef0b854222812cb4120260c6626bb1b606ee909b6ed79f04c2bd36c302cd42f7e75de921bea59d34c39436efe76a77f935c636060a0033b219a66d508c0b5c6307d1b40e70a1e75e809ca04940bc9b3a03'),
	('first', 8, 'first', '\x28b52ffd60830055080006d33a2340895607c8505f48c6fe06017a8508f1206dad4a2265a4f61a68ed4553858c611806043000300030006b314c41273ac7b8315e4afc7b64341c2774c87b43dcd0844f8726a337817275e6dfd9f1e843d259b1b5f2c153432002efdca0fcc0bf537e9e854f5fa9ac812dcb59699005a6a45b9ca328cbe26a4b411a1aca8b5ef9f4b8ac5cc629b714a59c7225cc302c69cad2e41261578e10983e25d2e3f2e2e9946b74c47b036ed7e699b39915fbf7079d0aee850d6d289af001894424f28083c141a0608000e0efdcdbf5a9f0de91a3a3f9f4ae9421e1d26e1a624a23f8f4b5bb0c5d6b2b5db28b5ba2620a0033b219a66d508c0bae61379e19017ef5dc0b9013340990775367'),
	('first', 12, 'first', '\x28b52ffd600b04c50d0006dd5423306bac0300db57461f3b635a9a6284c40fc8378f4d1880e80fe09fc0134a5a505050544b00490048006b51bc26691808b24ba4b0643d687242efbb3ab320d1630cc29805d9c58d5bacb865288bc2104659166f8f1c1047325e6aefc81da5bb3a84eb202865bf9d171efa923a37965256b86a1c270945f4940433cc926048c25e12b9a65c19785e3dead172c2d527d37aa7fde1b629c41db9b16f7f98b2c1bd0e9a0a10420deb3e8edece8fc9d0bd7d3284ebaebe0fd9c592288c7d8b17ac61567bc43db7e9d5f44c5f88d6b0529e88281d5d1d3b30e2e958a57310504a84b73394f392d34ea576da91156a63eed59b4ec7733b1beac8735677756577d9358ced6b12ab300bcf334dd362705bf69582ad761af9211beaba101d975abdbac000c200c1418141c0dbb9b769d785ae324a476fc364ca90486468a9afb76f438e2e2dcfa68ae5a8679a92b550924501c01286314c230034b7dd6c00c0c40e932feb24b2a2fa1414f849063cb4138819d981e60ab3d462e6c175b503f65a8645f8ef04e535c0b81b98dafc7250e0d84b93f2a537b7da628c24764bd8b86c86741bf00c0ec2a174551b007ef524a14e528126d9e2355414'),
	('first', 13, 'first', '\x28b52ffd607e002d080096d239233089580713c45ec80ac06d620c11121275c48bb2cc6cce246b4ad822d9a18286820a0e30002f003000ec1807ada52c368d59b8f0f7b878364ad121ef1d6d4712bc7a242d5a13e44e48fafb3a1e7d88fa2674ce3db86296c3211b75157f97db6828bcfa7205b7188314c8a28314759c1659791d43c58194f5c855b4f2d595971618d340ca055e9812cdb64489dc24eb382c698b69cc44d873278495570875b973fae19d01b5e7b31d6d42fffe9052625be12319721bf0ef01084424f200838141a0608000e0efdbdaf3eacbdf7b72f4245dbda75c3054d94f472be504afdea8ea42d79ab24b340900b3b119866d708b0b90a15800ae9e2fd07c1266be5d5e584501'),
	('first', 17, 'first', '\x28b52ffd60f703a50d0086dc5323304dac03409b414639f46a9c4196107814369bb7ecc972373ee2416c06250b0a0a8a0a4800490048008b4168216ed03bd673240e65855ee8eac8f3acd796f6dae3754085d176198fbd04399ea724efeeb0e1309cf2927b4b6e39dfd563dce7c439fbeedc10d197d439616b65862b0561980a33c5012145c16b2d0a962c18b4805d3972607ad5a853aed119f785b75d1d6ec9097bf7083a13b8f739942146a763b410c3bb335c56b83be518f75d3d698c962ccb73bc05b6e7d8158bb585b8436eba5dafa6663a92701da3ca342167a3a3c7109c681628c7c724e29c0877e738e925c6bd4aeeb52533440974afde9536a0b7b49d964c69f4aeaeec2ebfc6d8424db1014d334d5363717bf61563887b95bc30dbe9a841362eb9e8ea02030803040705060177e7deae1d357434e56cf43e50aecf5c921d863a72f7edc8f0d232edba208c6aa689b1586b1d006cb1d80a230034b7dd6c00c0c4ba922f9324b25aca1414e249062cb4138019d98166fab2d460c64302d10ed863191632bf137e7783e0164069f3c74161622f45b6979eda6a0b3192b42d6152b219ae2dc32f388006b2556d00f8d593843a498599648f775351'),
	('first', 18, 'first', '\x28b52ffd6054000d0700d28f30234069ac0391a142ae4c4b752e02514a0a7c730a6c252923b5fb430b08a411a3a2282e08cff3785c007180183020280878fbb6f6bcbae1ed3d317a9257efc90ae8941beab8cc93bbfaa2aaebd85a0a19a2cb2e24797041b66918642987050fcff5dc4961f9ea71da119cf6843aaea40d96d2b63a889f6ee2edcb3ba7b7f32e16eaae0ef1265ae1d51506c014868912c73c1625da34eb4185cba04b9a2851defe14d03e19ef68efb81da5bb7a948ad605de19c9b72fa3d177a8afa4736ec2d532384e0a0013b70c6f3628850ba422c7aa4c797281298400e166922defa6cc'),
	('first', 20, 'first', '\x5b5b31392c226d657373616765222c7b2274797065223a22616e73776572222c22636f6e74656e74223a2231222c2263757272656e745f74726163655f6964223a226669727374222c227374617465223a22434f4d504c45544544222c22726571756573745f6964223a2263643366383332382d353737652d346664302d386534612d396661383839636561616134227d5d2c5b32302c22636c6f7365222c22646f6e65225d5d'),
	('second', 1, 'second', '\x28b52ffd60ce001d090066543e213069aa0e836a5ec896915c78a33252fdb63e0e362ac3f7e7835b652ae13222a2c03400320036004d2a52410ee4806e57742eb205931893b8fe1e091e8ed2bce2bd27f794e0d5a368e1134952ff9d0f127d853a1fb65636b8624d1372adb652baae3c2130bd729af702b85d9f9e7cd804950edc0b1f1a97117f67ca75fa3be5285a78f58732a2575e9dc9b6b02470bb059a699886b83cf0f704e509e18af7da930da603ddabc72941ae70693f3d99d24961183210d410241a6d41c8381cd48c03428c118eb358284a5b8c638505718b730be3d87be4a6dbf56ae1fccd5edde9842e74258802d6c2584ce47290256c8bbdb852743001bcc8880e00563146c185155598b8e5dcc11ab919b6145a90ea1dab5ce5c905a61002849b4956bc9b3203'),
	('second', 6, 'second', '\x28b52ffd60dc04a513003627844330ada603c218073514d10ea9030965b7746c362a0497d58a91a8f582e30f9924ac896c6437d9324939dd7fd08ede9d6175eff3ad37d96d6dfb7be40fd89422a0968609700070006c007d3aa994f3efa7d50e2229b597b7a3431787ed20537529fba1ac78792cec8a9dd8e16c389b977505b30c5ad5c320c460a555077d470e317e2e4f57d0033fcee97832cb83595727bbaa7e18d69d8b53b0d31cd2b952e1a7ffa46f45ca7e9aa4f4597c74f22614e7da5a17ad04285d60109605b15865cfe3bb2a2b033695a3cb19d041afff3b463219d81eb249b9a4d58462c16a90607fbae872b559e0a4cf2d0a769abfaeaffdf45aeff3003b1f7f9f6dbb381ca8b9aab76936d97669366ffb6862555d1d638620053bedad5f085e5bec359542afdf6a52f66b114999c17f3a176ee24c32c292521126f1cf4b1f53c8a1eaf231892f66c7d6bfab255cddde6fd0b3737db9d9921df43c3bae5e6267075ffcecb79db5cd2eb71ef5e366af8d2235a004db4126bef481a95f3a3c5110b5d7b72801a51323524cc0c494e88081feb5dfae90bcc95fbced2446e509150062ecf4107d4df6d37fe1d8901261a787e86b7f47b37b99e05cdb7b5ae021e2d100e4c3810216ff7e7b4a211900a1f22144458a17100c211f230e7090f83bfa4b51299376df11aadb8dba145081d3b516021b2ebb88a191b16e5b7e332d11c96c58582470514f76d9458d4c86c41667bcbcd62b4fdafd7d012200331900010ff66922537b19a15f0c08220f809b64de8a2112e4231493b20fa2271818c80251dcb4895d5c175c01ee5a8b4e295673ed94271bd6ee7c203be819c41ea22b6f679fed4370e5b3d93dc16d2be4008a9073169b57f165948b162a0a'),
	('second', 7, 'second', '\x28b52ffd602c00050800c2cf3934706d3afcff0f5d8583a66a420d9ad07e38ff400801e24e92d82433ea9226534a925fc69522ce628ce0922677077ec8c343b47901091787cb4206c380b0e1bf5f41161301211e109181928e8c46036644e080e433ce6733d472b2d7505fcf79e9bf974e69c61f5db1385b207455d5936b0c27ca826ea2185aa6d89adb18ad82525fefab67114e47180fbc5f1f862d8f5eba6641a40e9d1affe54749bdbef938f59a7da863d872c8f3a86f7ea3c7243a8309c5c54aac545445b1b5ad2dab278d29dd946e04a5be9ef794a28a97fe72b248ceeb57827a8593c3399dff50b8666b75081140c685420800441040a91b388b8161445d07cd78c19fd14c9d01'),
	('second', 9, 'second', '\x4a929308a76d65737361676585a474797065a6616e73776572a7636f6e74656e74d84017d44d529a50acfb19c9b1a0be167c8cb063757272656e745f74726163655f6964a67365636f6e64a57374617465a9434f4d504c45544544aa726571756573745f6964d92437666661343030662d396263322d346237322d626330342d6433333462623963653936649309a5636c6f7365a4646f6e65'),
	('long', 1, 'long', '\x28b52ffd60330055080036503c347055d301040fc44f69dab8ea98cc09d776641dead03f3b4bef4e921657564ca34d52929343ff1a46d39236d1b68c1f662c0042302d002b002c006f79218ef94d184aa4e79a1a007125365b348b78da4f2d99cdb9324ecbfa4d33601e83e86a6b6d4b169099480871ce959ca75dada68371abea5f19bdc3db14acbdeb8579cfb912a3227a537e2719ee49db24d49b2084e2161f9fb6fb25351ee4e6da316cd21445a60723aab51771339022693b2221bb021057e2d7be2eed1c8a05b95f03021f09001e8e0f040ff7fb7ecd36083a321716855007e058347c1c42071e18efeba279a84fdb7255be9b8a5a13e34a6cb91e0800441040a91b388b8161445d07cd78c17fd14c9d01'),
	('long', 6, 'long', '\x28b52ffd6084072d150066e68243208f9b0341400001be22ce72460909405aef1166b037d881294b0394fc7c4f889e24c95892f5bfbd5b0a99dda9c2333096c36c86846c2972ed5b49200b0148eba376016b007500680098d3fc3bbb70078eb5d7dbae355e53bcb66f3ed8adedec04cad89285498a4eac4ab26b4f58abd4546a45091dbbb06fbe351c3430fad460b269cd6085584f2863cdaacacab06962d373a9dbe595bba10b7ffd2f9785acedecb21cf722ef84fc67c4b5ced939a10b4f0605019e1208242656585e3456aa3feecf21100444784c381e2a1cc5a844c2080a2a325adc72f83342925144f25fe7741a6e917639fba9dbe559e3bffe3ac65de641d22a4187954a91c25494a4184c9224a64a53c4c4f62aa3151a70a9dbf5d93b078e47b9fb783eb2fe7c59dbd98863ad89ff75ad41210173ce29a594524a29658c31c618638cd3344dd3344dd30421841042082d5a5153c60966a4e75a77bc082f73b797fd370cf2b0e7ee7bf3cfb5eeb4dbf6f9e6dfdd1e76907c355ee66f7fde72eee716eb4e67af9fe3fe80f112c0f33acee3d36fbd822c70daf1e7138c7fc192af7f707fd97eee555684d8200280255fffe0fefaae7337950aae75ee4008361a6c70742c607040e4df9f41135a884ea0b0c8094a90283092c2038523a3e5bbce77dc0986cb6ddf0fb0678c4b19a0a15ebf4602329665599665599665514a29a594525a555555555555551445511445511435e79c73068082a851c02292445141414a0a92036093a4ca1812a89058c4292990f2ff28df36a401c1f091ead42b3b3e0fa22642ba89e15969abecb74a287470d659dea30eb10227240082201224100812410202411270679c6fa63933982f67b92aab14c65f0e0ba51720daf0fe9536fd29c4598cdc74afc42c3ea502797cfd76e60c5afb9f33f10ca6cfdf6abdcf68a9256a3a7b7ec8f4a29c5805'),
	('long', 9, 'long', '\x28b52ffd60bf004d090016d13f377055d301ac5e4f440c0000f860242222692de88d2cb534423b496c9374ab9b3649494e0e9837a3e73b01d79236d1b68c9f47fc738c80012f002f002e00ed20374b5e37bc74a44cf0794530ea4b7a57eac978ea4febf4d07a3d5758bf55e5f08ce6b78d5b7caf4f7802348d211a1293ff4a0ce3197aea1673441a5b2d7f9ed28a9a1db3b9f59b6dd6318c6767435ac73c5f3a1e9cd8512a4845491515dbfa923ed9be7cead666d303c676cf5f473751d2848251aa9c8352bb83499ad82733f63318f525ff7a46e136144e6b6f7e2b3639039a758b4bb98321a02954202a9687068704903fffe55c0400897c00dc05908f82cd48c4c78210f259e6b3dab1680f002a2d022d10984301223c305964704f5e593a229ca5540b9cdac030a2ae8366bce0cf68a6ce'),
	('after long', 6, 'after long', '\x28b52ffd60800c8d1600b6678442408dd2061be363429318d16a8601d4e43f307eeb72a41b75ae4201c76440915224b694b641d2084984a42bbc9734e5fe187e2d8944f6920d0ef1e31c4670f22f28046f0073006b00d745c299790efda2e5d2a8cfbe75383ec1b0b1fa33556b5b276f3d6b90ca07be997f5b1456b9da351fc79eb70ff65adb0a9150d835df988786af2785705658c47afa5549297d526ca2fe6806732d9746f9756d4985b7fef65a25b5b645d57bdfc43b1fff09f1ac73764e09856764419eadc3ebc59f900b99838753eb06c79c5aa9af5b637ea17808471896c130895d55a410565557705208e39c9ee5b1c2c3299061c40a8b088c95cb1ff7e712c757e3f3817deb004dc86f9db365b84d327babc3fe589f5c1ae556e3a7de3ac69bf5615a335e14622eade9624db3ba5cef8a1769c6524a29a59432c618638c3146082184104208a3288aa2288aa2e8bdf7de7befd1499a32c2e86132ceb3de70200e633597fd35ece1b0e7ed5bf3ceb3de32dbd5b9e69dd51c768f6c311ce66d7fd6726ee7b5ea4e5bae9de31e1920c2c2e3b6cbf1e9af7e812870daf1e71080102c58b2f5cd7daaf6df4f2941d1e12b58b2f5cd7deab78ed552443cebbc8114643cc860b0a1d12081897f7f065d10d880b89070c0848a03110d06489c7804217eebfc764316ecd5be2360cfd54511407259a74e0238be1a6ebb1c0ec46128a594524a29a5d3344dd3344dd3244992244992244973ce39e79c73ca8092a871c812264941418a2a590e6093246ac612289150ce2432015146f9478a8ada8c01a401040352f405aca44babd4614e52aed2863ea134fa7a61ad6f240405e9c01377ae162814a3508c42310ac52814a3508c4231c2cee0b07d1a640fc3ebb3c0d51b0a4d42482189a492b581d495fea8295d092b927d698962649b25434ef82d6b747724d2c8b002cd85085681d1e1874a639c8abc8874d972a0556a4a88d6f612568ff3dbb62c9640b252314fb44c3912d002d287fc8bf26315'),
	('after long', 9, 'after long', '\x28b52ffd60cb005d090076514036506dd30188c8120bc59a99d9a3e163fe6f885789a374fd322372cbfe969bb4253bed2e5f7a000445431a8cd5ed24f2755c563509a59830002e002f00d4e477795555f5674d8b75c9aacc494866f0b2524f46d337add1436bd63c617fafea71cda63b8b637cef233c001ca710f6a39189dc176a1ac74fd363cc016d6cc5de1ca105493ea6bbfddd3a7b4de3d8e180f698e6f9c193c4cf9aa677cdf63df92333f8c8b661d35bbb4590171f25ad69be8a96285ade1549495251c1a364544daf227d3a252433d8f79bc403a75576bf558b1c01ce9ee252ee600470091788cb8203430342c79bfb72280399104a850109e8e1628360a4a40f447ad3f4563b18adda240f005a2d023010c88301223c605964700f8f593a229ca5540b9cdac030a2ae8366bce0cf68a6ce'),
	('typed', 1, 'typed', '\x28b52ffd606a0095070036d1341f5065aa0e03c20bd186189971e2d25d4d31067585d2c00003317cc2626666d62b002a002c0091890a630d3c7bafd9390a388f526485f346df4882568620850e24496be71f126b85f21f9df306ab251004ce467f3421a5e7abd091515fb0f3e5e76467790852686547beb04ab0b2aee6210c61acf9f2e3806f210450e53a1b5dca095af94f399ed296a8af19c8ba1a49639871348b6034b824bf2a3b3f212ead0602e701a83b0383c162d1d6421625016092c6b4c6346d39c7afd49d560b1ffe003b27e4278415ce73a31ba647aa95e30f890d0a0013b70c6f3628850ba422c7aa4c797281298400e1669215efa6cc'),
	('typed', 6, 'typed', '\x28b52ffd6024053d0f00965f5d25208d5607318bbd400fe82c1b0a21427e1420b09eb81b90288cc80c1f662640740520040601530051005100d0c22c0cd360c68bc58318043ab06198c6630682da4399a117f275d8ecb2d6344c69b4e73810c63006ed02c185309eb28bbbc3e86138e527ee2db9e57c5f8f71df13e7ecbbb344a23f59e7c8d6ca0e5f8bc311fdb4644aa5f775869a05d43406176a8a45e155309ac328160d05a2688f3198b7e9cad203d3afc73ae52adde1def0b6ebc32d39b27797a033c2bdefa10e313e1da58530bc3bc36586bb538e71dfd7576904010aa0e5768d6a5dc5115ac93eb58ae932eb4a9a0b77df8e0c3f59a65d198ef598a6a52d988531001c46735a731a4d7187dc74bb7e4d8fe912e682bb739cf413877b9db8d796ec2045e87e1db244a2dfd28fc7344d8da3c4edd95fcac230c5bd4a6e98fdb42491d1274efafa0081028141c20182c0ddb9b76b4b9296a69c512f04e50a4d26f969d484029091aadc118d5094abd4cbd08a232b45e446c50cad64a4284754192820408265e6b403d57257012444ec76baf8c51981c4e6d6b2015160ee0cd88627f092ecd23c49490df51ecab11ded93f952402509547ced0871d1826833c1940d69172066f25612b87369fe464b0d6d2191a44dc2a6a419ae65c0cf38801ad99a0dccaf160955a4c228d9e2dd4214'),
	('typed', 9, 'typed', '\x28b52ffd609b01350a0026164424208d3807179e996c19a1711e4db309e95759f07048a30064e3811fcacc4b25020c00ac153a00380039008cc63596c6b2347f7cb178ee1189209163599af7c539c6cdd1043d8ad012cd0bbf303e33c338ad42c84f17ddfc09652dc17c49e7bc8319e33801aa0860208b62d130220ae63d027e75ec7cf57069f638cd0d4f77420b2f294546e9ab0f92915ee2e6cbcfcacdf214a5cfcc90bc643562660d925d705af211130a2c8085ba739a53d729a7137d4bd7a5ae2a32b879abc956d1ccd127947d2a175a7829ab67e63bc7c2399847a48e5134180fcfe3c31899f93352cfac71d8535188c39e4ac504050b05070a0809036efeea4e334f7e8335b100e0b4e67792114b7e56ab925d97b492a052eb011200a9db1366e681c48640189b407419d0686f9c2e0a498d3813ffbc6f362d851ba422c7aa4c797281298400e1669225efa6cc'),
	('paused', 1, 'paused', '\x28b52ffd607a00f5070036d237206045ab0380b109e1a2d42813f6256579888e226c9b911fd892dbcb02190462052d002c002f0048b36c3120ba48a22c276adfee041876119ed1de901bc63dfa7bbacc8bb1dfce8a459f81ce8ecec989234520048476c46a4fa6213bba90d1e1d665a4533ebc9d25cfe7ed92dfd33d3a23f9d0da1c5d19d8720d439244d792568ed4a33b9e8f2a5665330d59ca678fbe2416a024955252ea606ee9b1740d8ee534391a374803d7343df919607954088542a3a130962c0c015010a630a62c4cb53b6ea93d8f1a77909fa0e11357109d0021f9eddb17929f8133da67434e3c010a0013b70c6f3628850ba422c7aa4c797281298400e1669215efa6cc'),
	('paused', 3, 'paused', '\x28b52ffd60da02cd0c0036dc532320895807007f2cb38f24cd8a41358b516b091ec6d807e0b0851e1be9ab25ac0104818249004800480090398be5c1a569901b05429513fa455747380be8209a163144b222c3348df1b27801a3d6986198bbc706c491ce4bee3db927855797f2414852da776748a42fa933e359cb8fab954804efb0de620e2bbee6104526616214b5e5abc0f54aa15ed9de27dc1df0b585b82733dedd239532b81f84ea434aa8e57d11c7bb737c9c70f7ca523e787565c1568cd8d2346f39c95aa288b600b48535c69ac314f7c85d5fdbab49313d4e96869e9742038d06476509efce92d64b09772bb9db9efcb88cfaae1ed9de0781af36d4936bbdf0ea4ec2102d5192245194038b2b0ac5344dabc9d7b4af10ac51dced64076da82f64362eb97b75810184018283028380bb737f9afe442a5f853f92fbf3a83f8ffbc38f371fe9ee7d217de9a48d7e0b95ed822e09a5982687510219003537dfec80f088892c17acb7fdea75d6e8f5f4bb09ee1a1ca50c1e087a55afce4b616d75881849dd96b029d90cd736e0171c4003d9aa3600fcea49429da4c24cb2c5bba928'),
	('paused', 6, 'paused', '\x28b52ffd609404fd0e00269f5b23206baa0e00f211538dbaff759890508bf236f624c24976634920e1295e2a001004b068500050005200515318dba439122582ad8194850a739019029fca0abdd1d761739b2487826ce46619565cd31ad4d8c298a8b476fc3d2e3c1ce93cf5de937b52f87529173e92d2fe3b371efad43a2f569298f1b52412015bfbe9c9b54ef0ebcdd1187720c7712008a2c56411c9260b2289cb10515c8e2546514b3c3570fd52ac5796a627de19e0b6f4704f5eecdf1f2a5d702f7c2a436509ffce7159e1ef95a55cf875046a490c5c19523e2da78d38fe9d93b6f0c29a75314220e718631182f660e20115e6801893588aaa72cdb2344e09704a73adb9a621ef91bb6e4b5fd5e36409d073a21080469e1a4ebd4b3d99312dea7e3db2346d03060a4555558a93dbb4bf9a8521efd26406da4f4f8db970ea4d5f1f2048202840303810f83bf7e364399daaa2de1d67ddb9f3ee3063a743fdbda7464f74d2855e87ca12441983b8246914ef2c693d9578971607292060c24233db0195cd173ba008314b75017ead70a7c9ebe4a80789e115471a078fa1861ae21674285b80d280027d041159c00e24efcca067638293e34a29a216060d0e056ce3b7207fd6c2504f06403f11681cd82b316603f20ee7f4463720596cc1d57981f2244cde162ffca2'),
	('paused', 9, 'paused', '\x28b52ffd60840055080016d33a233089580713c45ec80aa26c62c38a10096a496719e7376712b6e01ad430958286820a0e300030003000d1726bcd61cc0e730dc394d5febe0b88374a87bcb7c42d457875292e5a13244f44fc3b3b1e7d883a27744e3eb87a0c86f0efcc90dc807f97dc6828bc3a748e2ecb62145d7eb431e33cce215cc39ab68c730b92ac688daece106b6ddbb5caee12c9a20b4b96d52689962db651d4932704965707f555565c5df29c6e786740ed0935626ce684fefd2163825b21245b9a62874324f280824141a0608000e0efdcdaf34a79efc9d153bcfaf29cd4015536d4124b39c1ab3fcb3567296b2d4549dc2e1a0a0033b219a66d508c0bae61379e19017ef5dc0b9013340990775367'),
	('crashed', 8, 'crashed', '\x28b52ffd602102050a00f69643206067ab03a86a51da517bd5d388942d890f198669db56fe49cd5407440000e7023a0038003a00efe789aaa5fd96360c460e04e9433156359c81123b16f57617a0b46b982bda27d39369f8e7102e2bb069e6db9be0605e71de8795b2077eb4500802bc532a106ed3cceec3befd2036879ecb4a9c4ca2e1b7b7406cc86f8f0de1f2cf0de7dec16ed7b28db04469c28be943283165dd4a6cc4dc8943dc9fbb46c88dcc1ba732998e31c13fdfa4165b9ad6439870bcb708491d8ae0d42e04867441fcd0949d28e8f8633877db889fc7968917da0306c362912024256d001b21b5950dc6c8bdc4e958cb9c34edb64a1645aa93553886c5429962c852809574a92ea647bbeb1977ca9f85a25d4ea6070210009672138ce1024cee04602b2b70409f4a720f9c9175306d886234e01a70108de000177aee05c8019a04c46ba833'),
	('paused', 8, 'paused', '\x28b52ffd601a02e50900b69642206049ab03b3d0f81db55fdc18644588fc880000e6fd244676236a2b23008073013800380039003f570199bc38b9604609f75a8ba96ea6d448aac8f5761e409a17e509ed51e9a82ceee7efad43deb2c4b7b701427cc279239661bae0470d869141dedb6589dd887d3b025c101dd721302acde2dede04b09f7b3becf7d6fddc295b843215cb7deceac40ed5003594b138a926025b206e12fb736ea65903b730225169081bf7f32375b12c32b3280aca680b68912a205ea390b04ac54912996e0e1afe1cce795be0e7b099e6867602b70187432291944a4ce9c7903a8ce4b536252356a31ba5cb2471ab4b9630c339241206627a24009694a9b2438b76ee0837323f898476262a5dd020601000d571138421c03cee00a0d50e38a00f05b907cec83a983644311a700d38884670800b3df702e4044d02e2ddd419'),
	('paused', 11, 'paused', '\x28b52ffd606200fd0700c612392140495507589df4c932360192e910520d8de6b04c9652136bf56c3bec8d8aa2b8202e002f002e008be310a513568b62287530274923cad91fbcc4b0d7d8354af77d85a239bb4678f68612eaa57d1b98d23e7cd56298d089d2358986889edf364d123b354cfefec57ecede078eb4d28e107a3651c2eaf8127b470f23be5f8ae31655005846fbd73462a869c7b33635f69c91fbb6696a537b757dd0f3fb0a5f7fdf08392188cfb0d3282185ae5ff33a219fc710adbda37cdf37958ffbaec56c9bbea8a4a0a8a5945aab489ec185c1c651188f91c279873a9ee3080c141804109cbd2b57fa08004a0768e6c0afad85a611ec6a3722e470a8f330720533'),
	('crashed', 1, 'crashed', '\x28b52ffd607c00fd07005612382050873807403f5eae90ffa862fc96246529a8aaeaaced22f9163f270f939939612e002d002f0088f210a82c55c99452e6e9ba3b14581642cf19eefd6c3f903edd7152170782faee3bb0e833d2b7c91857f1a40c86e960704f68765cfad926170c35dba90bc35cc4dd97374677e7759cd4a72fbc884ee6e9afb00923e4b287acc7048aa8e17c3a5c444c564deea59f658ef4e999aca634963426400fc530ed48965a075cf90e05610f5106e9b811c1f2038743a3b1144628308096b0c65853987287db9c1d9f1adf02671171d04f04e900828304afa3775ff0460467b8c77e360a0013b70c6f3628850ba422c7aa4c797281298400e1669215efa6cc'),
	('crashed', 3, 'crashed', '\x28b52ffd60e102dd0c00c61c552430895807008e41968cc5c66cd184a440d4c58e3ac8241e4233ce0ca8c36b90746060200c490049004a00ce4ba2b340b68d31183db840941bbdd1d7992842d61ce6c428599826d19c5dd62c0dc3de6bfc98bb4707c4714aa7dc5be29626fcba940b213967df9d230b7d6a9d195b2b43be128522071645cd4159d87288cbbe8393b497c028e9ca5302d3afc53ae53a5de1fe80db15e29698b1775fa093c1bd10a21029a196d3461cefce71b97177ca522efcfa4bb0d210cbed25cb8b920804635a036894d6b4d6388db9476eba5dbfaa45755690dca88696a6090d331a1e9425bc3bcb494f29dc2be55e5b62c8c4a0fbf5c88dba14c2a50db5c4944ef0ebab2c8dd334a58918188b4555554d6ecffe4a3086b957891fb3a19e2292e3949bbe2e30803040705060107077ee57d59f05ca53c21fcafd79d69fc7fd61c84a909cb3ff5077ef29d2d394a6a35781727d5351ac4555b51800350ddfecc0f088c12c17b4b7fdecd5d668f3f80b49bc8b8d20ea55674b2f5db6d54b62847a5b22a664f35edbd05ff0000d64abda00f0ab270975920a33c916efa6a2'),
	('crashed', 6, 'crashed', '\x28b52ffd609d04fd0e00e6de5a23306bab0300565130ab9f9d929ee6f6572937d8ee1e859b468ffdd7d81f080c0606aa044e004f00510009c82c222b52c44564ba2515644a491a2573d9d1903e3d31275572c216212b9cb298229b63144112c71cf3fafb546078dae6d07b37dc8d954faf154aa65adb7f6786873e94ce0de838fc785a8b45b7996ef8de473e1d26abb9c692461512a1286d8864a985980b46844358442445dae1a781ef1323fdb2f37cf1be20613b0c77c30df8f7876b1bdc503277e172957fe709d9f1f7cbb542f9f4a870c2024cd707529e7fe7c98a2664742ad1a85256939cd0182555aca8204b26148bc488220469ca3116d012d6186b8ea9f7c97d613b4fd1d9a1b2c301e8e6b112c04e7e1a0ebd3bddf0e3695cf8f4c90e075e29610c46144549abb06d3fb9a5a877a7e105db4c3f0c8dc2a1f73c7d802081a000c1e040e0efdc6f962882de97257df9f2bef003360bf4f77e18fab18d5568e870d9895651242c518df1ced5de438b7727dd47ad012a2060424233eb0195cda73bb008315475617eadc053904d0cbc4fee1a4818bf38d938b8cc35d47017d0499902ac0ecab43d5474013f22893703b7f509ce8e430d11150caa964170417e6bd2672dec7a2780ef9146e340618b311b937758a637ba01d9620dae9e17284f7ef4b478631c05'),
	('crashed', 9, 'crashed', '\x28b52ffd60850065080016533b233089580713c45ec80aa26c62a372250165b1a30e32274392d67df19d44f06061608c033100300031008be3f0b2da32a63c8569da12adbbbf05c42f4a87b8b7c42dc5bdba1417ad09926714efce8e471fa2ce099d930faedae11071efce0cc98dbdbbe44643f7eaca7b70d9a74fa4ecb4c262857d1a830cd334d69821c98a5678f5025b0f6318b1a2ac134fd2ac65256f6994348645cc42a6274f082caf10ea4f597175c973fac19db1da136ac4d8cc09bdfb43c604b72e245b9a02084424f200838141a0608000e0eedcdaf36a71efc9d153bcfa63c554b9abb2a19658ca69afaecd7adac39a073a9b2c10060a0033b219a66d508c0bae61379e19017ef5dc0b9003340990d75067');
INSERT INTO public.oxy_journal VALUES
	('first', 0, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdc81c5add9206164323565626336323464656534616135333738396230333566633338653835'),
	('first', 1, '\x28b52ffd20dfcd030064066d73677061636b3a9399a776657273696f6ecb41dacdcbdc82b64fd9206164323565626336323464656534616135333738396230333566633338653835a667636f756e740102c4090101c29ca57669736974a600a4776f726ba12ea000000201b83a01010101060043849390840aee01778120b210c10c'),
	('paused', 0, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdc997c70d9206164323565626336323464656534616135333738396230333566633338653835'),
	('paused', 1, '\x28b52ffd20d7f50500924b2b2d70499b0360b8965b9580fc0c1cff0087f06a42ff8fcb0ddbfb86946dd34ae2ffdf8db1bb6bedff03b7feffa003b73ff0da7025fc7407053ba9b4b20f19f8087d1e9e808824ebc8386933914bc86bc481752a4f70fe99fee0394592bdf60605afcca4f2364b449762b9d84f2d8ed578b1997b63f55c432985b9b533c79800bc2bca7b77b085df5664cdd2f045d5b0b51aa662c3982420305c482a2c04240f436885207e589002089a21c73e0204007866f0520594d50ca3498433'),
	('paused', 2, '\x28b52ffd20dfcd030064066d73677061636b3a9399a776657273696f6ecb41dacdcbdc99c6a3d9206164323565626336323464656534616135333738396230333566633338653835a667636f756e740102c4090101c29ca57669736974ef00a4776f726ba12ea000000201c82301010101060043849390840aee01778120b210c10c'),
	('crashed', 0, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdcb2521bd9206164323565626336323464656534616135333738396230333566633338653835'),
	('crashed', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdcb255a7d9203832303435613532333263333064346438333562386663356536626365363561'),
	('crashed', 2, '\x28b52ffd20dfcd030064066d73677061636b3a9399a776657273696f6ecb41dacdcbdcb278b2d9206164323565626336323464656534616135333738396230333566633338653835a667636f756e740102c4090101c29ca57669736974f000a4776f726ba12ea0000002017a0101010101060043849390840aee01778120b210c10c');
INSERT INTO public.oxy_lists VALUES
	('\x65a7fbe7150624c1dcec1acd1af26939', 'visit', NULL, '\x4a9282a4726f6c65a475736572a7636f6e74656e74a8646f20636f756e7482a4726f6c65a9617373697374616e74a7636f6e74656e74d9247b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d'),
	('\x1beab8a270e756b24570d39ad2f8e401', 'visit', NULL, '\x4a9282a4726f6c65a475736572a7636f6e74656e74ae636c65726b20646f20636f756e7482a4726f6c65a9617373697374616e74a7636f6e74656e74d9367b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7d'),
	('\xd8a9226e49f538e184ca2340564ce17e', 'visit', '\x1beab8a270e756b24570d39ad2f8e401', '\x4a9282a4726f6c65a475736572a7636f6e74656e74d920546f6f6c205b636c65726b5d20657865637574696f6e20726573756c743a203182a4726f6c65a9617373697374616e74a7636f6e74656e74a131'),
	('\x945ca63524382f55c729524e216d06d4', 'reading', NULL, '\x4a9282a4726f6c65a475736572a7636f6e74656e74d840ec7fd17da1aae565ec596da393cf21c782a4726f6c65a9617373697374616e74a7636f6e74656e74d8404ca859e88223d5d74973f8a8dda9fa7e');
INSERT INTO public.oxy_runs VALUES
	('first', 'first', 0, 'visit', '', 3, '4fa9d7437c9946a59b9ef6f8b622de62', 1, 0, 0, '1f2059e3-0a2f-6c54-8003-f8cf4709b259', 1798778737.833806, 1798778738.104417, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd608100150a0066974d3270a74d07ceaa276c288686fec7b78f137e5bbda44414869a9482fe6e27b0d448925d6afaff23a8c9a8cdd2c4f3854037c20f43003c003d0052c46473884150a961fe3c0e03251490a45077f0a0af351f4bf83634c4a233886a50ed2d9760618f25400a70c35fd8b439d13c75e0b7ac740c01100b06542e1b135f010dbe8a0ec96381d1f4948cf70e8619b1508ddc0992f1af846daf79aa9265a7b60616776ac8b2539b7e9362ca435fbbcbed76c5951034997917415006fc260e1b3bf78dd89e82c746a971bb945cf49d56e4d7f8512efae648357e93078caf93c083396dac647ccaf573b0c4d29bcddf88455fb968312208f80219bf238400e8bc364a0c06f4fdf6147c13274a349223e0811450c43c8b27621250d330084ee498465a380b4719070f773042c805becade2bc4c6afe2a057d8730b0200de8a882f0e450a', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726181a5757361676583ac696e7075745f746f6b656e73cd02b9ad6f75747075745f746f6b656e731aac746f74616c5f746f6b656e73cd02d3', 'head', NULL, NULL, NULL, 1),
	('second', 'second', 0, 'visit', '', 3, '4fa9d7437c9946a59b9ef6f8b622de62', 1, 0, 0, '1f2059e3-0b58-6a45-8006-b8534cce2879', 1798778738.1281326, 1798778738.2320547, '\x6d73677061636b3a83ad636865636b706f696e745f6964d92431663230353965332d306132662d366335342d383030332d663863663437303962323539a874726163655f6964a56669727374a47374657003', '\x28b52ffd60da007d0b0046da563470b7cd016eff0f1cc51ada86d686cbe8c700542d8ada9fa44c4444b655a14d52ca44b40ba9d84b777723694912eee27c00c203fe4d0046004600ef9daf06ee884c03b520f8043fe03d52045ac37196216a0cc8117c9af3589d947509782c4f50ff0b1c50505865032ef3d07c35640bfc255797d45a59e5c90133452984089010e101816a495e0593a52d659873a5f235aff274c1f4759f75cd9622307dddb7dc3ab9e5bd63946d7c0cb5ff55b3a307bb70307440d0a3506cf33408358e013d8d8390a3895a7b348a180b998d011182a467f4fca15224965fa9e9f179b4482cbfcfe979ac48e48caf0aa254a9e705739ee0c7885330dfface3dc12c43e0a4a049828c4f326446289207e82d5b306f8eb8d4092698f34f990178ad7a46100c963f364f32569c456b34e73485636e74c1da289a7b1a873aa78118dcd370cf2e6418ca293309c910fd6687f93c5e26961d9afd79ac4cf47c6db6e60b0500de8a889e653853472b41cc7b973a03', '\x5083a5737461746503a66f7574707574d84017d44d529a50acfb19c9b1a0be167c8ca5657874726181a5757361676583ac696e7075745f746f6b656e73ccd9ad6f75747075745f746f6b656e7340ac746f74616c5f746f6b656e73cd0119', 'head', NULL, NULL, NULL, 1),
	('long', 'long', 0, 'reading', '', 3, '4fa9d7437c9946a59b9ef6f8b622de62', 1, 0, 0, '1f2059e3-0c19-6cff-8001-3e5b67fb2292', 1798778738.2385478, 1798778738.2935164, '\x6d73677061636b3a84ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fea769735f62617265c3', '\x28b52ffd607d00550a00c6164f3850499c0e8885a60da7cb4b13154efc07fe0714014d7c558cf98987f8a5948876ebc312d9249bacea8ad8a42a080111e50a5734376346150348003c003b00d0543d8b8ab21e0604518f42d2f44cf985b3346aa0d0d79a2f79f866200488a0800146a0e215320b0c483850216042c45ef25041c00d8f491c9b18cd5f0d7e08249d0480050a03029605f81afc234e2e940846d36b32de4f18a6857345721d958c8f256c7bcd5f9b8824ae239365a736fde6c51a8abe7697db0d8bdb7040590a458fd40a8d1f666263e73e12db7b40d9d868dc2e2f1d7d2724f26bfc341d7d73bc1a3f0c05c6d759e0c1746cdc64fccbf59bf085d39bcd5f0b47ff7011c20819bf23ac3074621b1b1209f4fdf6177c984614a52539505554e94355533e0ca9a29e48727f16536539dc510d147730c24a07fe91bd87888ddf66420fb1e7031003de449cc3193e4801', '\x5083a5737461746503a66f7574707574d8404ca859e88223d5d74973f8a8dda9fa7ea5657874726181a5757361676583ac696e7075745f746f6b656e73cd0181ad6f75747075745f746f6b656e73ccf3ac746f74616c5f746f6b656e73cd0274', 'head', NULL, NULL, NULL, 1),
	('after long', 'after long', 0, 'reading', '', 3, '4fa9d7437c9946a59b9ef6f8b622de62', 1, 0, 0, '1f2059e3-0c9c-6407-8004-3b76f743a4b5', 1798778738.3106773, 1798778738.3424883, '\x6d73677061636b3a84ad636865636b706f696e745f6964d92431663230353965332d306331392d366366662d383030312d336535623637666232323932a874726163655f6964a46c6f6e67a47374657001a769735f62617265c3', '\x28b52ffd607b00dd090006d74b3270254e07ceaa304d40685484788428add8f59c650985f8b7948864fbc352234976d92a741aae8f4844a81a8755090847400141003b003b0012a48b877ae4148d534853a308859a840469133d9283f87383067d2df61d07e785f30e8824f01d0792021de13147c559d1bc15f9af2b9d02804302010c978daab1f03578c63e289084a9e92d59f31f0d7382b11ac99524eb63091b5ff3d625cb98da1a8ee56a21cb98daf49c565b2ab857445fbb4b8e0d5ba60e482efd2a0cbc31f98d6d0f0184976a1d5d5232fa98d7f66bfd2c197decb55abf0a04ee8b49e0c1ac782f59df72f13d9a82899cb1cf138c9ee1f69a2687593f2e9414c4c478290503faf8f8167c1567921253043d4fe288064a0458349726a8f915da508b2772a6c83168b8830b25197846463ec2b67e17063d02bf5b0200de8a88290e450a', '\x5083a5737461746503a66f7574707574d84074fde5269e8352aff63a7f24ce6b0b24a5657874726181a5757361676583ac696e7075745f746f6b656e73cd0274ad6f75747075745f746f6b656e73cd01e7ac746f74616c5f746f6b656e73cd045b', 'head', NULL, NULL, NULL, 1),
	('typed', 'typed', 0, '759ab59a-7fec-4613-b926-8d998ca42149', '', 3, '4fa9d7437c9946a59b9ef6f8b622de62', 1, 0, 0, '1f2059e3-0cd9-6a77-8001-ba75a255d408', 1798778738.346774, 1798778738.3675032, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd60930135100066647a3e40893807c3c57b2c17400a995d6161e83f2ec75bc7c786e56d3e07d1b853a2bfc86e20db7612393d322da31c636868ac691b41c4e194dc21950b84a1ad0569006b006a006ef177fe0a20880821ddaa7d0f3c5c6d8e47b7bfd292dc9b792924a7c571fbadad363681af0c75652a8ddcab9a2e11bc13a6da484cd444043655518361de0cc4889cd63b7314dc1e1e6606df4533470166f853de384e2f492e671fb3a66dec2820c170a013d7c3f12d5581c8699d1f59d36a2c812a94d0a364a137675f3b1e1cde973f8ff210725ccd036668601a670ec04a15621a670e52190bf57d1688b4dd666429da981008994eeceb004c323c5cd8e05ff9f1369f7fe50854191032272540a05b1b7c17bd7d4dcde2bf5b57ccc29cedfa01cbe9fad13967f1a7858f40bef79d5b0422b913ab768924745a943bd56214bab82cc9a5ce9b2d9cae0824f36c73c0ce795b6a35cbe5eca3eb24080258302020fc7c9e9d32466d8c54091b261ec521f43e9f8f537e4ee76b93bb46a04a82b09b5c1c5ec37278dea7f929179df3570a36746848fed99cd149da5497a8a1280d062335d384ac26266ab391983617c6a68cccac06835d204638d24ac110ca9dfde68a6af9fc10915cd1ec964f9248d7df664fb526855057ccf28f3b0a91fcab559f96cf5288e4f79a593e49215ae72fc6a40108009bfa9af056ee09cb2071d9923e46d4e256bd9589805f450a', '\x6d73677061636b3a83a5737461746503a66f7574707574d953596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c204b656570a5657874726181a5757361676583ac696e7075745f746f6b656e73cca4ad6f75747075745f746f6b656e7315ac746f74616c5f746f6b656e73ccb9', 'head', NULL, NULL, NULL, 1),
	('paused', 'paused', 0, 'e8405ff9-3528-4400-92a2-e91a60d7922d', '', 5, '4fa9d7437c9946a59b9ef6f8b622de62', 1, 0, 0, '1f2059e3-0d11-68a4-8001-f19a63196912', 1798778738.370952, 1798778738.4066613, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd6086000d0a0056d74c3180b5cd019ca17d43e51029ccdeccbe01bc29d45d88d188a44cd4522839a14d52cad433d03b76ed7fcd3e361137e682a30542003f003c008a6c8a54384da189d02475184725c9e041a17b5f2c61bb41e35a898f18bf046ba2eab51e82855e2c0132c03fee854d9d13cda50aec5a563e0600880401aa978dc9afd0c5add821792c444e979279afc363462c54237b8264be5746d7abb954a581714f0d597eaad3eda49cf250e8f665bfbbb8250310c3387898866198a6690c0dcee1c4a1f9b3b7c10e1e78344bceffa5e4a2fb69b143e79072d17d67ca399c3c22c34f0130e6d45cc97ca9f7d0e112cb77be6f472cbad5632b8a206299ef7384147c5ecd120301dd87bd5484935c4419ad3ebb8016ed49076acfc3701af43c076dc12044da408cc1c3bec81172895be5f72ab0735871d055e8f5031003de449cc33d3e4801', '\x28b52ffd20f98d0600c20d302d70499b039cab4a2388fa99f11b3857fe8d14bd78bb451697b6b7299b65220bbdab44b4ed2b429fbe70f54ffd2111c382e1a1d8eb6dc79e08481c302c181e8abd9a4ae826913fcbb46a76844f49bb76ea529c52ee0303c3e8d8b1b7d50e89ef6d45449df8710e8c6c41eea4cf89057ee6520dfe518f165275e2e6d384cf05a36bb614f5f4ad54351887354ac140c3d138ecc17c59a5611c8a42b0bb2c7f300117cd39d4895bd239dfd041d49dadf0aaa1a96c1a2500ef6dae2206105bf97014040034197cf30d58aa0486cd9414', 'head', NULL, NULL, NULL, 1),
	('crashed', 'crashed', 0, '3a3e15d2-8712-45e9-bd33-3826f558c03f', '', 2, '4fa9d7437c9946a59b9ef6f8b622de62', 1, 0, 0, NULL, 1798778738.7480943, 1798778738.7605896, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd6088002d0a0076d74d3260354e07005bb0cc5a3a838616c08f4b801370b7622d44648b6824db492c359264977b4912c32005816fb89c25a8204a1c1d43003f003d00cdc241701a75326a1a8a8448e124c5c183be16fb98c2b9e10feb542322c4d621561115df720816f89882644047f80b9b382b9aa70afc96958e0140418200954bc7d457f0d542289185a8e92d59f3210d7382a11cc99324eb5f091b5ff3d4c5812d4f0d59c6d4a6e7a4da12d1d7ee9263bb962503b970a00694b08024866b1024090aafe2c01b93efd8f60e4478a5d6d12525a38f696dbfd6cf92d1c75eaaf5ab44e0be98021ecc89f792f529171fa42998c819fb3cc1e82bb756342980af05593f2e9418c4bc78250602faf8f8147c95854b55c879526ab8e6d013358c46e434fa28188d7b9c4422f1300e1eeee0424906becac87f6ceb7771d03ff8dd3a031003de449cc3453e4801', NULL, 'head', NULL, NULL, NULL, 1);
INSERT INTO public.oxy_schema VALUES
	(5);
INSERT INTO public.oxy_texts VALUES
	('\x801891885e5247cf358dad29a69b4965', 'visit', 'first', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a20636f756e740a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f6f6c3a206c656e640a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f6f6c3a207368656c76650a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\x24a6845d223af0a3fa69b8611318ef04', 'visit', '', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a20636c65726b0a4465736372697074696f6e3a20576f726b7320746865206465736b2e0a417267756d656e74733a207b227175657279223a20616e797d0a2d2071756572793a20546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f20697420287265717569726564290a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\x17d44d529a50acfb19c9b1a0be167c8c', 'visit', '', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c20546f6f6c205b636c65726b5d20657865637574696f6e20726573756c743a2031207c2031207c20526561640a0a5b41747461636865643a2075706c6f61643a313034636665633730663564313138302f6c6973742e7478745d0a0a3c66696c65206e616d653d2275706c6f61643a313034636665633730663564313138302f6c6973742e747874223e0a54776f2061746c617365730a3c2f66696c653e'),
	('\xec7fd17da1aae565ec596da393cf21c7', 'reading', '', '\x5061676520302e205061676520312e205061676520322e205061676520332e205061676520342e205061676520352e205061676520362e205061676520372e205061676520382e205061676520392e20506167652031302e20506167652031312e20506167652031322e20506167652031332e20506167652031342e20506167652031352e20506167652031362e20506167652031372e20506167652031382e20506167652031392e20506167652032302e20506167652032312e20506167652032322e20506167652032332e20506167652032342e20506167652032352e20506167652032362e20506167652032372e20506167652032382e20506167652032392e20506167652033302e20506167652033312e20506167652033322e20506167652033332e20506167652033342e20506167652033352e20506167652033362e20506167652033372e20506167652033382e20506167652033392e20506167652034302e20506167652034312e20506167652034322e20506167652034332e20506167652034342e20506167652034352e20506167652034362e20506167652034372e20506167652034382e20506167652034392e20506167652035302e20506167652035312e20506167652035322e20506167652035332e20506167652035342e20506167652035352e20506167652035362e20506167652035372e20506167652035382e20506167652035392e20506167652036302e20506167652036312e20506167652036322e20506167652036332e20506167652036342e20506167652036352e20506167652036362e20506167652036372e20506167652036382e20506167652036392e20506167652037302e20506167652037312e20506167652037322e20506167652037332e20506167652037342e20506167652037352e20506167652037362e20506167652037372e20506167652037382e20506167652037392e20506167652038302e20506167652038312e20506167652038322e20506167652038332e20506167652038342e20506167652038352e20506167652038362e20506167652038372e20506167652038382e20506167652038392e20506167652039302e20506167652039312e20506167652039322e20506167652039332e20506167652039342e20506167652039352e20506167652039362e20506167652039372e20506167652039382e20506167652039392e'),
	('\x4ca859e88223d5d74973f8a8dda9fa7e', 'reading', '', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c205061676520302e205061676520312e205061676520322e205061676520332e205061676520342e205061676520352e205061676520362e205061676520372e205061676520382e205061676520392e20506167652031302e20506167652031312e20506167652031322e20506167652031332e20506167652031342e20506167652031352e20506167652031362e20506167652031372e20506167652031382e20506167652031392e20506167652032302e20506167652032312e20506167652032322e20506167652032332e20506167652032342e20506167652032352e20506167652032362e20506167652032372e20506167652032382e20506167652032392e20506167652033302e20506167652033312e20506167652033322e20506167652033332e20506167652033342e20506167652033352e20506167652033362e20506167652033372e20506167652033382e20506167652033392e20506167652034302e20506167652034312e20506167652034322e20506167652034332e20506167652034342e20506167652034352e20506167652034362e20506167652034372e20506167652034382e20506167652034392e20506167652035302e20506167652035312e20506167652035322e20506167652035332e20506167652035342e20506167652035352e20506167652035362e20506167652035372e20506167652035382e20506167652035392e20506167652036302e20506167652036312e20506167652036322e20506167652036332e20506167652036342e20506167652036352e20506167652036362e20506167652036372e20506167652036382e20506167652036392e20506167652037302e20506167652037312e20506167652037322e20506167652037332e20506167652037342e20506167652037352e20506167652037362e20506167652037372e20506167652037382e20506167652037392e20506167652038302e20506167652038312e20506167652038322e20506167652038332e20506167652038342e20506167652038352e20506167652038362e20506167652038372e20506167652038382e20506167652038392e20506167652039302e20506167652039312e20506167652039322e20506167652039332e20506167652039342e20506167652039352e20506167652039362e20506167652039372e20506167652039382e20506167652039392e'),
	('\x2859ef9b556211ba233f260b0d9be2e4', 'reading', '', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a20636c65726b0a4465736372697074696f6e3a20576f726b7320746865206465736b2e0a417267756d656e74733a207b227175657279223a20616e797d0a2d2071756572793a20546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f20697420287265717569726564290a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\xf1b0128b4caba331aef76b2a0dac2ac2', '3a3e15d2-8712-45e9-bd33-3826f558c03f', 'crashed', '\x42652071756965742e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a20636c65726b0a4465736372697074696f6e3a20576f726b7320746865206465736b2e0a417267756d656e74733a207b227175657279223a20616e797d0a2d2071756572793a20546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f20697420287265717569726564290a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\x74fde5269e8352aff63a7f24ce6b0b24', 'reading', '', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c205061676520302e205061676520312e205061676520322e205061676520332e205061676520342e205061676520352e205061676520362e205061676520372e205061676520382e205061676520392e20506167652031302e20506167652031312e20506167652031322e20506167652031332e20506167652031342e20506167652031352e20506167652031362e20506167652031372e20506167652031382e20506167652031392e20506167652032302e20506167652032312e20506167652032322e20506167652032332e20506167652032342e20506167652032352e20506167652032362e20506167652032372e20506167652032382e20506167652032392e20506167652033302e20506167652033312e20506167652033322e20506167652033332e20506167652033342e20506167652033352e20506167652033362e20506167652033372e20506167652033382e20506167652033392e20506167652034302e20506167652034312e20506167652034322e20506167652034332e20506167652034342e20506167652034352e20506167652034362e20506167652034372e20506167652034382e20506167652034392e20506167652035302e20506167652035312e20506167652035322e20506167652035332e20506167652035342e20506167652035352e20506167652035362e20506167652035372e20506167652035382e20506167652035392e20506167652036302e20506167652036312e20506167652036322e20506167652036332e20506167652036342e20506167652036352e20506167652036362e20506167652036372e20506167652036382e20506167652036392e20506167652037302e20506167652037312e20506167652037322e20506167652037332e20506167652037342e20506167652037352e20506167652037362e20506167652037372e20506167652037382e20506167652037392e20506167652038302e20506167652038312e20506167652038322e20506167652038332e20506167652038342e20506167652038352e20506167652038362e20506167652038372e20506167652038382e20506167652038392e20506167652039302e20506167652039312e20506167652039322e20506167652039332e20506167652039342e20506167652039352e20506167652039362e20506167652039372e20506167652039382e20506167652039392e207c20596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c205061676520302e205061676520312e205061676520322e205061676520332e205061676520342e205061676520352e205061676520362e205061676520372e205061676520382e205061676520392e20506167652031302e20506167652031312e20506167652031322e20506167652031332e20506167652031342e20506167652031352e20506167652031362e20506167652031372e20506167652031382e20506167652031392e20506167652032302e20506167652032312e20506167652032322e20506167652032332e20506167652032342e20506167652032352e20506167652032362e20506167652032372e20506167652032382e20506167652032392e20506167652033302e20506167652033312e20506167652033322e20506167652033332e20506167652033342e20506167652033352e20506167652033362e20506167652033372e20506167652033382e20506167652033392e20506167652034302e20506167652034312e20506167652034322e20506167652034332e20506167652034342e20506167652034352e20506167652034362e20506167652034372e20506167652034382e20506167652034392e20506167652035302e20506167652035312e20506167652035322e20506167652035332e20506167652035342e20506167652035352e20506167652035362e20506167652035372e20506167652035382e20506167652035392e20506167652036302e20506167652036312e20506167652036322e20506167652036332e20506167652036342e20506167652036352e20506167652036362e20506167652036372e20506167652036382e20506167652036392e20506167652037302e20506167652037312e20506167652037322e20506167652037332e20506167652037342e20506167652037352e20506167652037362e20506167652037372e20506167652037382e20506167652037392e20506167652038302e20506167652038312e20506167652038322e20506167652038332e20506167652038342e20506167652038352e20506167652038362e20506167652038372e20506167652038382e20506167652038392e20506167652039302e20506167652039312e20506167652039322e20506167652039332e20506167652039342e20506167652039352e20506167652039362e20506167652039372e20506167652039382e20506167652039392e207c204d6f7265'),
	('\xff06e6b34ebd37c636395bcb9d08f829', '759ab59a-7fec-4613-b926-8d998ca42149', 'typed', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a20636c65726b0a4465736372697074696f6e3a20576f726b7320746865206465736b2e0a417267756d656e74733a207b227175657279223a20616e797d0a2d2071756572793a20546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f20697420287265717569726564290a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\x3b68de3f34be1d44bae7aa56eec62a33', 'e8405ff9-3528-4400-92a2-e91a60d7922d', 'paused', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a20636c65726b0a4465736372697074696f6e3a20576f726b7320746865206465736b2e0a417267756d656e74733a207b227175657279223a20616e797d0a2d2071756572793a20546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f20697420287265717569726564290a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\xcd352227c4d341c78a08d3e9f58a99e8', 'e8405ff9-3528-4400-92a2-e91a60d7922d', 'paused', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a20636f756e740a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f6f6c3a206c656e640a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f6f6c3a207368656c76650a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\xca0e476547d74064e878e0926ef509c4', '3a3e15d2-8712-45e9-bd33-3826f558c03f', 'crashed', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a20636f756e740a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f6f6c3a206c656e640a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f6f6c3a207368656c76650a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e');
INSERT INTO public.oxy_threads VALUES
	('visit', '', 'head', 'clerk do count', '{}', 1798778737.8338075, 1798778738.128133),
	('reading', '', 'head', 'Page 0. Page 1. Page 2. Page 3. Page 4. Page 5. Page 6. Page 7. Page 8. Page 9. Page 10. Page 11. Page 12. Page 13. Page 14. Page 15. Page 16. Page 17. Page 18. Page 19. Page 20. Page 21. Page 22. Pag', '{}', 1798778738.238548, 1798778738.3106775),
	('759ab59a-7fec-4613-b926-8d998ca42149', '', 'head', 'Keep', '{}', 1798778738.3467743, 1798778738.3467743),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', '', 'head', 'clerk do count lend', '{}', 1798778738.3709521, 1798778738.3709521),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', '', 'head', 'clerk do count shelve', '{}', 1798778738.748095, 1798778738.748095);
INSERT INTO public.oxy_usage VALUES
	('2027-01-01', '', 'head', 'default_llm', 1798778737.9142988, 1798778738.7751007, 2066, 861, 2927, NULL, NULL, NULL, NULL, NULL, NULL, 2927),
	('2027-01-01', '', 'clerk', 'default_llm', 1798778738.0132356, 1798778738.7813735, 671, 49, 720, NULL, NULL, NULL, NULL, NULL, NULL, 720);
INSERT INTO public.oxy_writes VALUES
	('visit', '', '1f2059e3-0859-6f33-bfff-5dd761a0dc29', '3acc71ed-afd8-3719-fc78-a57e1879c782', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x6d73677061636b3a9292a86d6573736167657391c78b2494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74ae636c65726b20646f20636f756e74b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ab66697273742d71756572792192b06272616e63683a746f3a726561736f6ec0'),
	('visit', '', '1f2059e3-085d-61bf-8000-ab9dbfddbeaf', 'd9d71d97-7422-118d-9d08-7a77e64e2e64', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd60bc00bd0900e6d2433440a5b80dc318f3f9891330349885835ceb0f994512a6f8f073932c37c94692df9d92337fc73e161c3b583f1a7118a7900cc3f64d3500330037002f2d57ac47d9ebbc334606595cefeb156248282420782643206d2b7c3e9902a53305502120390668be25fff7d5d134ca828cc9bf02916f5fafdf2bf66d41188cbb9e55f8a8d151ce623b737017cafdf5be3269d90d38cb36858e727db13f5aeb759749a8c2f622131d4ee6a5e58d13a1794a1966184c075147aaa8253c4de2046135895a5249d514117044121fa13837919bb2f5c5be4dde3466b91b045f0e5af45ed8be31cb855030b6523a530d0a078380b79eefa32ddb62ef7db40f20f9b3cfc4bf38293ff8dcf044524317445344f2c4b9090d00aa98044cd82827b3774d3901eba2f17e8fc47ebc45bcc6beca2609cc95318749205419'),
	('visit', 'clerk:5ed44461-75df-597a-4172-dde537a9214e', '1f2059e3-0977-6540-bfff-5ce0830b3a8f', 'b2daca8e-e1be-6abf-e565-b6ad814bb2fd', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x28b52ffd20cbc50500828b2a2d7069d301fcfbf9454f4984590e0f9c11043d3e22655193b29f1bd95bee9efcfd082014d66454eab1520e558521175d7e46681b9a983e4a12178024a6853070c7fc711a8774f7b88643e01ecd4362983bcd51d034dc2350d128874bc22be5212b495326efb777c22859b7e28c9609bff8044814b92ed5546bb7b45acb16db2aadd9ba0c42e1400f2d83083db4260623e3b248a94fece923130c010d140b9cefcc092bd70541d8abc73003003e0501dd1c1f805065'),
	('visit', 'clerk:5ed44461-75df-597a-4172-dde537a9214e', '1f2059e3-0979-6316-8000-7cea3a062757', '7871554e-125e-0f91-0d06-abd632b72519', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd608b001d090026524131608b7330ed8408c5fc88a2b13bb8662424abdddfbcde52fc96b4b6a5c99624270e06742cac51f96ba3c4e74683048146033300320036008cc11e65aff3ce1859f470bdaf5718b1505021004d9ea6b6153e9f7c81d2995a3838001a199d6fc9ff9d49701c0583acc9cf02933dad656ec7e1cb916f67afdfabf66d459b8d8622fdf5ce3669591290ae6f154a14a933f6476bbd92c631c2b0fd24bcb40196c5028ad3c37969b9bbbe5585ce53ca70626245ac075392aaad0784aa22174541c8c1152dcb35a9241c0346717a30db144274c6de0517f2878bde06ddb796b9d345632ba533a5686854301e7bbe8fb66cabbd17e2fe42f26f21867f715246f05901aa243c00b902090030c10ccc18686aea9b5ab719b701916612872663629340a832'),
	('visit', 'clerk:5ed44461-75df-597a-4172-dde537a9214e', '1f2059e3-099c-650c-8001-4d22c2d21782', '2d7284fb-7dd9-7535-e254-2dcbe1b335ec', 0, '~__pregel_push, 0000000000, 0000000000', '|messages|branch:to:reason|', '\x28b52ffd20fbc50600d24e332d706b7364165f89c3f488d6611a06ca58b5a7869d2271a7246da437499226130f817b24bdbd64843c7aaaaa471815b25d7946fd9164a54e69023300b870e7ddcb2b7ebdbe3f54fcea047faaa581e8f368d034413ce862d475b1fb25de4327851ad39c866124c7811e66a5d7dac391879de60d341b69ec7810818c071b5e5ebd0e5ca9cc62f7676c217c46d1d7a7cf9563976d39cf0bc5a9a907131755367cf89e5e1c0c2ff9656f258120761744c4ee6f3478f63a0955b294d448b1108061a1e04ca93b57160c8b26ab16e5550200358707205419'),
	('visit', 'clerk:5ed44461-75df-597a-4172-dde537a9214e', '1f2059e3-09db-6df3-8002-c88fa42ccf92', '09733d61-049d-08b1-9b1b-5ca8083bda78', 0, '~__pregel_pull, reason', '|messages|', '\x28b52ffd20e60d0600320c2c2d804bd201cb80c4b42bf0fffbe6e051028610c482acb405d99b24976837393995d8b0f82c2241c999a50321b1f44aa39d132e165b7785b71810ecdc733908dbe2510d8b404f033daa39a302c9a8933f709403358fa3021e1d6c275154971595fe28fb894e0c4d698e1ba9b05d9a8f6d71789fbd555aca0f4eacf1d2c02d7e215aee0f6e2f63bf3013fdb41f4c8a078302828a3d04a211e67a7b846cef2e4302806343c2daceac9225423210e5a7c65204007ad8ba71d3c898c30010aa0c'),
	('visit', '', '1f2059e3-0961-691f-8001-a35d3e7ea326', '5ed44461-75df-597a-4172-dde537a9214e', 0, '~__pregel_push, 0000000000, 0000000000', '|messages|branch:to:reason|', '\x28b52ffd20fbcd0600d28e332d706b7364165f89c3f488d6611a06ca58b5a7069b2271a72464a46d9924cd8457c02119196d6fd21b3d55d5230c15b25d7946fd9164a5ce69023300b870e7dd89577cf2fafe50f1ab0ffe544b834cdc34c8018170508a51578add2fa18fd1c7691e93bee735c7f1224d64621875dc036ada7b06b6811ee6e7096438d8504d8eebc096ca2c767fc617c267147d75fa6c49ecb22fe779a13835f5a092a2ca860f9dd34b6378c92f7b2b0904b1bb2022767fa3c1b3579250254b498d140b0118160ace94bab365c1b0a85abd28b7020200358707205419'),
	('visit', '', '1f2059e3-0a0f-6c4a-8002-914549cf5225', '34fe5738-df7c-19b7-84b5-930dbde80640', 0, '~__pregel_pull, reason', '|messages|', '\x28b52ffd20e505060022cc2b2d706bd2019c2ff702c465c400a4e9229a181f07d25fda83ec4d9bcaee28a54c9e66d6ab107d5b0366fc6a55b5c0138d7546b850b9ec096d311e98b1a362ceb5850341157c260f3ea815484a28cf4f41018c381008251104e8c8cde4d53269f436ed332a2df4d4fcf660225729feb5a6e1fd7c6ba4949b9358df8681d7bbc245b137b7bd99df3812ddb49b430a078302828afde3a1cfa16a7b0bae76961111c0b181615d67d648038119b8e0a5c551040079d89a71d3c898c30010aa0c'),
	('visit', '', '1f2059e3-0b2b-67d1-8004-44322c2def0a', '95f98b07-0da7-18cf-bdc8-362d300e408d', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x28b52ffd20db150600d2cc2d2e704bd301fcef81cb9675919b00282b3ab1adb949ad6e5b760b76372b2727c22e4032c0501c5636b294adbae8310197857c8d0bf66ab98f0f1a14c024ea0421c016a6b285398b8bbe6f65ffa676a1d2a42b94f7d95bdfa3bc50628d1585a1f808c9137da16bc7d82b879668a6d945030d82e330834873901ac982c659ec309226c862daf2dd090d8f07bb321074f46a2f4c8c8985fd9b142cfb373586d108f359f796d03edaa808a8382858a133ebcba0a825c94b10bf020037c707205419'),
	('visit', '', '1f2059e3-0b2c-6d36-8005-7c200993b292', 'dd17dc53-c035-dbfe-b496-6a9f9a2e31df', 0, '~__pregel_pull, reason', '|messages|', '\x28b52ffd20efad0600c20c3134606dd201304c2ee80e15554dd801463d48772b080d13f480a3dec8b42df9593669d24ea73b419d98154d1ae18f017dcd66068b069248f55ef068b9ef0cbc1f14fdde5d7b10460e0e271351b72495192d9828cc85922ed184892c7792f4291a38c905e5b583a975c6f620f538442c193aed8cdca6ee570c453c3e1fd56ada0c3dad5706d1d5f50685f6ce70e3663e9b780008c1c84804523a3617099a92000393c81a193a0d090dc2c1c6be52d10bbac6fb8eabf80fc4820065e4d35abd5bad50c5671304007ad8ba73d3c898c30410ea09'),
	('reading', '', '1f2059e3-0be3-6925-bfff-58eb7dc61416', '6ed08975-cd37-b052-d5f1-56c4e786ca4f', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x509292a86d6573736167657391c78d2494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d840ec7fd17da1aae565ec596da393cf21c7b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964aa6c6f6e672d71756572792192b06272616e63683a746f3a726561736f6ec0'),
	('reading', '', '1f2059e3-0be4-688c-8000-337e895225f6', 'b3dc3240-8379-7a07-c69f-8ec4b31d40ca', 0, '~__pregel_pull, reason', '|messages|', '\x28b52ffd20ed950600420d3132606dd201123b0839d965d3465683ef9b54a1cb5932a862229289b52df959f66e52ee34c108d7d2e2b03559a30ab01545c12552c7fbf9568aa97b64d060b9ef0dbc1b15f1bd37f620ec0c4c44510933553e902dca68ba145528d92c1682364da469022092cbc96bc652ea6ced39aa7968cb317c562ed3f6aa2f89f7f3ad14d3c85013b5f2444457dd6181bd33dcdecc7b204a3a9f8b245e403e02264614ae838290666d860d8302e162d0d9439056b031de679ae33f8e0b818fc726aa7b8c4a5d169b8403009b9b46c61c2680504f'),
	('reading', '', '1f2059e3-0c89-6c15-8002-540590ded390', '3e84ce95-89b4-89fe-c479-80672c8bac1f', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x6d73677061636b3a9292a86d6573736167657391c7862494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a44d6f7265b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964b06166746572206c6f6e672d71756572792192b06272616e63683a746f3a726561736f6ec0'),
	('reading', '', '1f2059e3-0c8a-6ca8-8003-15cc4f6e6bd6', '4febb5f5-d620-961d-1ab9-78d203c09a77', 0, '~__pregel_pull, reason', '|messages|', '\x28b52ffd20f3c5060002cd3134606dd201d42014b1f643ec8ad75ef70fe4600f21685b438c31e465766fda58b6bde5de697407bd43b184dac6be21201714338815970ff8cab0c11cc73748eea8a831beb138678306deb3bc77796e92326b4dd3a785c9ac25610804da4a96471971ec715f4db5d465c5f72ce7a12b2867a4d0ed779063b6edb43f12efbbf7526cab9c9cba34145121bdc386c5cbc9cdce3d14016c42228802138e85098c809293361069b92d67cba0484038d0e0572a4b676392af69503e7a5c4424209dbaf0b52ef5b1e8280404007ed83a74d3c898c30410ea09'),
	('759ab59a-7fec-4613-b926-8d998ca42149', '', '1f2059e3-0cc7-619a-bfff-2217c6694124', '7d53fcaa-81d4-66b4-9560-30d79de628a3', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x6d73677061636b3a9292a86d6573736167657391c7812494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a44b656570b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ab74797065642d71756572792192b06272616e63683a746f3a726561736f6ec0'),
	('759ab59a-7fec-4613-b926-8d998ca42149', '', '1f2059e3-0cc8-608e-8000-c91de74465ee', '3859f7bb-b0fe-4eab-5e29-ba5be09a8a9e', 0, '~__pregel_pull, reason', '|messages|', '\x28b52ffd6039001d080016d13b326055930e30c55c1fa17a845cf72ae092bec22a5b0d11691b42366d4cd26e72b72415150c4c14a8cd92c0d41bc0f092845f02310029002c00f9d4f8bc2a87864e436d58318c09060549c6fe7934564c82fb8939f8d7613120101000c3eaceacd4a602935061b71c53011c4b752121f2819bacbdd19251f9ea4f9dea7e39f8973a75c2cda81686927c1abe79999ffa26b7ce02d749a3d4a1669f51ebd29aa6d6a52fda4aca1e7b23f17e7b2b2529c3ca628d9c0876f1968af40eabed6ded01100077be36a4b6ef0f703928f8bd33e955556b34e88f2010143d10202c12a14407513479c1a49d62c01e27c84edb4c0b050079d8fa72d364a8794fccb113085506'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', '', '1f2059e3-0cff-6a72-bfff-0258639103d3', '80ffbe26-409c-4b99-56ea-7d2d08d5169d', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x6d73677061636b3a9292a86d6573736167657391c7912494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b3636c65726b20646f20636f756e74206c656e64b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac7061757365642d71756572792192b06272616e63683a746f3a726561736f6ec0'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', '', '1f2059e3-0d00-69d1-8000-ef784529ae90', '19f3b515-05fe-2b48-d935-bf5e682442e2', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd60cb003d0a00c614493440856a1bc318f33993048032f5c7a8d0480c5927a574085d68db6cf44a2788b7e5e4a467398e5a0052685806c2b2aa4dc7308c6e3b0037003c0004254de387ce4fdc9a0bd6b697662a65931cb2f56c6f84503028a888683b1c8e6f849636264edbd5a221a0c208f0799ffdef5804c75957ec6c3e169e6db94be8dcb2b363d0dfdeec1d93389c27add746b6da8d8d2b9ff536ec5ae66dacf7d93aa64ddc4fe05dd86b7cd673ac2dacf7e6b7095a26d4f989bbbbb0d71872ac6de7f97cad1d61bd374b50144ba45092ea32a11e10394d926ae211885be2a5aa7c9aa6464952906cc7748eb5ed6883021e4e5a3fe8deb32d3b3059e3396d570a060604f0d77786d5a7e30cc211f717b35f1b2d3c94b43682a515b576140dc84815a11e94894852d0c4863d0b00d398032f04abb54b87e1c2327baba95ffeb179b4bf293047c61c26815065'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', 'clerk:5cd69fb2-0ffc-3860-2cd8-247cc56f23c6', '1f2059e3-0d17-6839-bfff-380c997325a7', '3fda1835-1430-3747-26c8-78891be375ad', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x28b52ffd20d0e50500d24b2b2d7069d301fcfbf9454fa90e201b3c9e45b067f88894454dca7e6842a5ec89bf4700d2d6f61f6b5e69c534f51f5e195d7ebe67fb919afe4d282e80ca4b0b61a0b1c81d8e8643704cc91fe944248c4d18a400f24087b186c0054e0d9974d78b435695be58dec7773a2859b7e27c180b47ef091488baeed413e231a84935add6b66671a2355bb741281ce89d6520a17796c460e4db06e974a9457aaa8221e0c16281333a73ba88eb7a28ed55c42e030003164474737c00429501'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', 'clerk:5cd69fb2-0ffc-3860-2cd8-247cc56f23c6', '1f2059e3-0d18-662e-8000-7c9c2751479b', 'c76afde8-33cd-d9d5-1524-e4a065a580ee', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|__pregel_tasks|', '\x28b52ffd6037014d0a006653453560459c0330a5cc7984cbd6e1c350baab27602933505fdbcf46448adf92d6b634d992c8890f9a44914c9e1bbbdbfe8581144120a49d3700340039009d8697962dd8a3ec75de19238326aef7f50a2b1e1426099ec90c46db0a9f4fae40e94c09481854160722be25ff770680db4430c89afc2c9db1779339ad5d6ea7e1cb916f67afdfabf66d41d19b1264329848f4d73bdba4e5e820babe551845a2ced81fadf5461849c8c2364d3bcfe49020d3655996274e8ee6a5e5eefa561db8a79461800782d412657115298eabaa288a8ad7c58d293620646a5c5441284e0e669b428a920bb9c345ef85ee5bbb5c4645632ba53315b0594c0c3cf67c1f6dd9567befc37d01c9bf7d20fec54999c1e700a921a582fde0e8011200bea60470ee8b39c6ac0018188646db4608c501fd40b535aa1153eb36e33620d21838b4e6a83911a4e489897702a1ca'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', 'clerk:5cd69fb2-0ffc-3860-2cd8-247cc56f23c6', '1f2059e3-0d25-66fa-8001-8dec03362d1b', '43603ccd-40bb-c296-72c6-533bdc2372f9', 0, '~__pregel_push, 0000000000, 0000000000', '|messages|branch:to:reason|', '\x28b52ffd20fbc50600d24e332d706b736416bf1087e911ad83650094b16a4f0d3b45e24e49da48ef963225ef2be09046bf85ac93960f00800f0319d89e1ca57e49a2302345911d005cb8b32ae616c73edf2132af19711ff3d29ce7d1a8288a22d64defa54eaffb271eaa69b66db3ceae23b2dc5a831e66e821803c1ea769030e852276162290b1cee121d6fac056c2caebfe0a5f095fa1e4e7e6b335b1c3be9c2386e2554c84c9f412b67bb79b18a7e1213f6cb52814bc6e0389d7fd8d06c7d609ba946805f355300460582c3857e9ced625cba489e655b9150200358707205419'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', '', '1f2059e3-0d11-68a4-8001-f19a63196912', '5cd69fb2-0ffc-3860-2cd8-247cc56f23c6', -3, '~__pregel_push, 0000000000, 0000000000', '|__interrupt__|', '\x28b52ffd20e43d0600c24c2e2e604b9b0330440f766a560408d3024aa37c6cc788deec96c4ee7aa1f7b76542f612b001dab687467f915a2f08822eb5fde03c51a13bf56832a54bf1d072c286ed8eb953668c9b61214dfda023676394c3e88cb1d08f9772f291fab39292a6ae7d28e1cce484b56d251d8a1b4968ecf3496bf69693f6b982304e6b16810024d2384dc27cd9d53091b5067697e512e6d1e16004438341459f2ad480095d7e4f6eac2000362ad383a3c258a510f3ab848c5d384c05086de9eb27031005abc06cb39143ec01'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', '', '1f2059e3-10b6-6ed0-bfff-b8870eb48475', 'dde1689e-f72e-be64-8476-e9127d60413e', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x6d73677061636b3a9292a86d6573736167657391c7942494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b5636c65726b20646f20636f756e74207368656c7665b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ad637261736865642d71756572792192b06272616e63683a746f3a726561736f6ec0'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', '', '1f2059e3-10b7-6d9e-8000-6f5e80036cd1', '016c2e77-ff9a-a042-8f55-5207ab8c3dfc', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd60d100ed0900a6d3453440a5b80dc318f3294f022b4602eb641fc68c1024618a0fffb7cd728b7402e9fe5c29d18ded18f8ceac3f5a4e1139ecb02a6ad6043800350039007822f313770583b5eda5994ad920896c3ddb1b291c12100c3ab41d0ec737424bfb8ad376c58808386804d0bccffef7ac82e32c2cb6363f0b9d3d83fef66aef1884c13ca754bf3eca76bb31baf259cf827d5b7817eb7db69e6d13f7137818f61a9ff53c6b0bebbdf95d0a42950e3f71779c06cdd7da11d67bb30535915182545225278f898a1040aa6e29324528492281b8848a42926e64fbd579d6b6a3bd71cd923b86ce2d039cb4aed0bd6b96ecb8b4c673daae1f88460378ec3bc3ead3b106a187fb8cd9bf791e1e4a5a9b62e94567f281a9eac7237624dd7c38990c00c1310408315c5c66ef9a7209d6b5e3f5846f66b0b60f23ecf6d54531c74e205419'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', 'clerk:9a1f5b6a-06bb-856c-374e-48d6d4e9a3f4', '1f2059e3-10cd-6d1d-bfff-f80fc8c55989', '7f1b17c3-6ad0-3774-5ab9-1c9481a07a7a', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x28b52ffd20d2fd0500f20b2c2e7069d301fcfbf9457f2d08c6068f6711ec5930922d8bda96fdd0446c5a39f1f70840f45a5f1f0fc50e9ceaff6f081b7debc3e7c5474a359c505c0d0bbc952030d01a85209b2513df8045204e2425cca13c1e05cc613f24e0a24d0f9b3b2b06e29525622e8e6e8e77d0575fb5879acb46d00b1588b2be294ead597305ead232a25a2f19af4d447dd497110c086a671d48a89d25391c872f219d2c65a4a62a1c0032160dfbc8bb7799eb7a2ae92a5a17030085164474737c00429501'),
	('e8405ff9-3528-4400-92a2-e91a60d7922d', 'clerk:5cd69fb2-0ffc-3860-2cd8-247cc56f23c6', '1f2059e3-0d25-66fa-8001-8dec03362d1b', '86666a6b-1db5-c774-f416-846c44e2daef', -3, '~__pregel_push, 0000000001, 0000000000', '|__interrupt__|', '\x28b52ffd20e43d0600c24c2e2e604b9b0330440f766a560408d3024aa37c6cc788deec96c4ee7aa1f7b76542f612b001dab687467f915a2f08822eb5fde03c51a13bf56832a54bf1d072c286ed8eb953668c9b61214dfda023676394c3e88cb1d08f9772f291fab39292a6ae7d28e1cce484b56d251d8a1b4968ecf3496bf69693f6b982304e6b16810024d2384dc27cd9d53091b5067697e512e6d1e16004438341459f2ad480095d7e4f6eac2000362ad383a3c258a510f3ab848c5d384c05086de9eb27031005abc06cb39143ec01'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', 'clerk:9a1f5b6a-06bb-856c-374e-48d6d4e9a3f4', '1f2059e3-10ce-6751-8000-7078dfa0c6bf', '765b5ef2-a821-a281-cc51-ca9720361353', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|__pregel_tasks|', '\x28b52ffd603d01550a0096534531508bdb30edc36534ff751006fb159e0169e019357ce193bdd0229d2ebf3b454e9bad85409a35f668b4497f88e6661205c1380036003900b8a3f013b74583b5eda5994ad920886c3ddb1b27181024071eda8f87e31ba1a54d89d376c57810a88e0d87f7d9ffbe51789b88169b9bbf05beb5fd68739cbbe44fd3b96567dfa0bfbddc3b0679a53ae50132194c24fa6c7deb26ee6820cab6bb318a44beb585f5de1c6126214b0793acaeeeab0d3c9272343f717fd97677c1fb5a3bc27a6fae903e6552c4ae49b2b2a9a2ace8900cc362564061150115a58090a41c0d7b8d1101931cbbe349eb09df3b77c90f0ad7784edbd562e39068bcf69d61f5e99883f0e37dc6ecef3e0d0f25ad5db1f4e2a224cbba205325e1091200c2060270ee8b39ceac0028188648db8608c501fda46e309971518d985ab719b731206426a9192248c918139b04429501'),
	('3a3e15d2-8712-45e9-bd33-3826f558c03f', 'clerk:9a1f5b6a-06bb-856c-374e-48d6d4e9a3f4', '1f2059e3-10d9-6b79-8001-0ec83163fa15', '69c6e605-f878-5421-224c-c90ff623239b', 0, '~__pregel_push, 0000000000, 0000000000', '|messages|branch:to:reason|', '\x28b52ffd20fbc50600d24e332d706b736416bf1087e911adc3340c94b16a4f0d3b45e24e49da48ef9624cd8457c021ed161afd461b3d55d5230c17d9ae3ca3fe28b252e744811d005cb8f3eee514bf5edf212ebf0a813fb5d2de03a942ea221e9462d49562f74f3cae7938864ccc30eb34c7e1d640eb1cf3180701d4a666c0b10f88db7b04321e747879f53e70a5328bdd9fb195f0d9445f9f3e5712bb6ccb795a264e4d4590485165c387efa9a535bce497bd148582d86d2011bbbfd1e0d92b49a891a5a4c60a86000c8b05674addb9aa60582459b528af020200358707205419');
INSERT INTO public.procrastinate_events VALUES
	(13, 7, 'deferred', '2027-01-01 04:45:38.748678+00'),
	(14, 7, 'started', '2027-01-01 04:45:38.755985+00');
INSERT INTO public.procrastinate_jobs VALUES
	(7, 'app', 'oxygraph.run', 2147483647, '3a3e15d2-8712-45e9-bd33-3826f558c03f', 'crashed', '{"owner": ""}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES
	(1, '2027-01-01 04:45:36.234501+00');
INSERT INTO public.store VALUES
	('readers', '7', '{"fines": 0}', '2027-01-01 04:45:38.745107+00', '2027-01-01 04:45:38.745107+00', NULL, NULL);
INSERT INTO public.store_migrations VALUES
	(0),
	(1),
	(2),
	(3);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 14, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 7, true);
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
