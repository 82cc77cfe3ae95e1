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
	('f116c41c4666a8d6d2778d9e350e53f6', 'gathered', '8494311d9b63c80c48b7cc8234e22123', 'a558e46529a6aae204dde0226651f6c4', 'tool', '["user","gathered","stamp"]', 'gathered', 'stamp', 1, 3, NULL, 1798778743.539656, 1798778743.8310556, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a226f70656e2061227d', '\x7b226f7574707574223a226f70656e2061207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ab6f70656e2061207468656ea5657874726180', NULL),
	('c249bc3bee7c8904105741b4cd49eb88', 'gathered', '9d93ccae3aa431e1f111db2e18d74679', 'a558e46529a6aae204dde0226651f6c4', 'tool', '["user","gathered","stamp"]', 'gathered', 'stamp', 1, 3, NULL, 1798778743.5398188, 1798778743.8314934, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a226f70656e2062227d', '\x7b226f7574707574223a226f70656e2062207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ab6f70656e2062207468656ea5657874726180', NULL),
	('3af9b8cb2bd6a1d6f18bb4653a4a780b', 'gathered', 'f4048803fee2fd25cedcea1c09b1118e', 'a558e46529a6aae204dde0226651f6c4', 'tool', '["user","gathered","deposit"]', 'gathered', 'deposit', 1, 3, NULL, 1798778743.8380952, 1798778743.8498027, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686f223a2261227d', '\x7b226f7574707574223a226465706f7369742061207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742061207468656ea5657874726180', NULL),
	('375d012efc2239a0491575bc0d7863bd', 'gathered', 'd877c855dc62743f3327196c21bba50c', 'a558e46529a6aae204dde0226651f6c4', 'tool', '["user","gathered","deposit"]', 'gathered', 'deposit', 1, 3, NULL, 1798778743.8384428, 1798778743.850304, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686f223a2262227d', '\x7b226f7574707574223a226465706f7369742062207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742062207468656ea5657874726180', NULL),
	('e31cc448602303f4472fa75555809849', 'gathered', '424dcccd31efb1c10d39d82ece785af2', 'a558e46529a6aae204dde0226651f6c4', 'tool', '["user","gathered","stamp"]', 'gathered', 'stamp', 1, 3, NULL, 1798778743.8532386, 1798778743.86054, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a22746f74616c203230227d', '\x7b226f7574707574223a22746f74616c203230207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ad746f74616c203230207468656ea5657874726180', NULL),
	('a558e46529a6aae204dde0226651f6c4', 'gathered', 'root', '', 'agent', '["user","gathered"]', 'user', 'gathered', 1, 5, NULL, 1798778743.5115178, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22676f227d', NULL, NULL, NULL),
	('349fed88890441572499bfaa3d818f7f', 'delegating', '424dcccd31efb1c10d39d82ece785af2', '96b7e698c7dc124868ad44e94b581203', 'tool', '["user","delegating","stamp"]', 'delegating', 'stamp', 1, 3, NULL, 1798778744.266906, 1798778744.276696, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a226265666f7265227d', '\x7b226f7574707574223a226265666f7265207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ab6265666f7265207468656ea5657874726180', NULL),
	('8cd771e8325908cc94d3edb0d1e597a1', 'two_questions', '95b827cab787b9328770060ca4edb89e', '3afb9fb2439d20bee189d3fe6104e7d5', 'tool', '["user","two_questions","stamp"]', 'two_questions', 'stamp', 1, 3, NULL, 1798778743.985107, 1798778743.992839, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a226f6e65227d', '\x7b226f7574707574223a226f6e65207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a86f6e65207468656ea5657874726180', NULL),
	('3afb9fb2439d20bee189d3fe6104e7d5', 'two_questions', 'root', '', 'agent', '["user","two_questions"]', 'user', 'two_questions', 1, 5, NULL, 1798778743.9046156, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22676f227d', NULL, NULL, NULL),
	('2e3c4392f266fcb380174f3fae2a7a79', 'two_approvals', '8cdac8eeed1be17ea1fcb964381e13c0', '70d407422cc83076b5521093e14bd139', 'tool', '["user","two_approvals","pay"]', 'two_approvals', 'pay', 1, 5, NULL, 1798778744.055041, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b22616d6f756e74223a327d', NULL, NULL, NULL),
	('b308dd3ba0a1189aca1d9e6476e720aa', 'two_approvals', '709ac1ef1d227ea0bc22bcea44a8d087', '70d407422cc83076b5521093e14bd139', 'tool', '["user","two_approvals","pay"]', 'two_approvals', 'pay', 1, 3, NULL, 1798778744.0548844, 1798778744.1293347, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b22616d6f756e74223a317d', '\x7b226f7574707574223a227061792031207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa7061792031207468656ea5657874726180', NULL),
	('70d407422cc83076b5521093e14bd139', 'two_approvals', 'root', '', 'agent', '["user","two_approvals"]', 'user', 'two_approvals', 1, 5, NULL, 1798778744.0506098, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22676f227d', NULL, NULL, NULL),
	('4a15f1e9562cf0728d0847d22658b7ef', 'delegating', 'a8893f82080f67fa0ca12a9dddeff2b9', 'e3bef753ca36d9d3e162bd72c35c63e2', 'llm', '["user","delegating","teller","default_llm"]', 'teller', 'default_llm', 1, 3, NULL, 1798778744.2838905, 1798778744.295312, 197, 13, 210, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d8400f24661070e5c7ceadf1f6dc2bb8af1b82a4726f6c65a475736572a7636f6e74656e74a55061792034', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c227374616d705c222c5c22617267756d656e74735c223a7b5c22776861745c223a5c2250617920345c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3139372c226f75747075745f746f6b656e73223a31332c22746f74616c5f746f6b656e73223a3231307d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9327b22746f6f6c5f6e616d65223a227374616d70222c22617267756d656e7473223a7b2277686174223a225061792034227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccc5ad6f75747075745f746f6b656e730dac746f74616c5f746f6b656e73ccd2ad66696e6973685f726561736f6ea473746f70', NULL),
	('7aecd2dc9a0e83272c264fc1ec6bfc04', 'rejected', '424dcccd31efb1c10d39d82ece785af2', 'ff6f9091d83d0ea1081aa7f503afab77', 'tool', '["user","rejected","pay"]', 'rejected', 'pay', 1, 6, NULL, 1798778744.1631489, 1798778744.2226045, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b22616d6f756e74223a337d', '\x7b226f7574707574223a224120706572736f6e2072656a656374656420746869732063616c6c2e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746506a66f7574707574bc4120706572736f6e2072656a656374656420746869732063616c6c2ea5657874726180', NULL),
	('196f6feb71719107262e71e1d99cfb4f', 'rejected', '95b827cab787b9328770060ca4edb89e', 'ff6f9091d83d0ea1081aa7f503afab77', 'tool', '["user","rejected","pay"]', 'rejected', 'pay', 1, 5, NULL, 1798778744.2295616, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b22616d6f756e74223a337d', NULL, NULL, NULL),
	('ff6f9091d83d0ea1081aa7f503afab77', 'rejected', 'root', '', 'agent', '["user","rejected"]', 'user', 'rejected', 1, 5, NULL, 1798778744.160628, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22676f227d', NULL, NULL, NULL),
	('c53435ea199dfc8d377a5d54565b1e44', 'delegating', '729201713ec87f5a42bdaa0522bcc893', 'e3bef753ca36d9d3e162bd72c35c63e2', 'tool', '["user","delegating","teller","stamp"]', 'teller', 'stamp', 1, 3, NULL, 1798778744.30754, 1798778744.3151715, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a225061792034227d', '\x7b226f7574707574223a225061792034207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa5061792034207468656ea5657874726180', NULL),
	('1e41e83a7d8597b70ed553a2a09ff82a', 'delegating', '41e29105ab04301458c474148f6f8222', 'e3bef753ca36d9d3e162bd72c35c63e2', 'llm', '["user","delegating","teller","default_llm"]', 'teller', 'default_llm', 1, 3, NULL, 1798778744.3240883, 1798778744.329348, 220, 12, 232, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d65737361676573c778439382a4726f6c65a673797374656da7636f6e74656e74d8400f24661070e5c7ceadf1f6dc2bb8af1bc410c99801181997fb4ddf9e467874e5adaf82a4726f6c65a475736572a7636f6e74656e74d929546f6f6c205b7374616d705d20657865637574696f6e20726573756c743a205061792034207468656e', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c227061795c222c5c22617267756d656e74735c223a7b5c22616d6f756e745c223a347d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3232302c226f75747075745f746f6b656e73223a31322c22746f74616c5f746f6b656e73223a3233327d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d92c7b22746f6f6c5f6e616d65223a22706179222c22617267756d656e7473223a7b22616d6f756e74223a347d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccdcad6f75747075745f746f6b656e730cac746f74616c5f746f6b656e73cce8ad66696e6973685f726561736f6ea473746f70', NULL),
	('b479cf1cb26c9ba6d678f9873213b4c9', 'delegating', '3dd57032b1819fa7bf77c8d37167858e', 'e3bef753ca36d9d3e162bd72c35c63e2', 'tool', '["user","delegating","teller","pay"]', 'teller', 'pay', 1, 5, NULL, 1798778744.3429482, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b22616d6f756e74223a347d', NULL, NULL, NULL),
	('e3bef753ca36d9d3e162bd72c35c63e2', 'delegating', '95b827cab787b9328770060ca4edb89e', '96b7e698c7dc124868ad44e94b581203', 'agent', '["user","delegating","teller"]', 'delegating', 'teller', 1, 5, NULL, 1798778744.2783818, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a225061792034227d', '\x28b52ffd605200ed0500f20c261e70b7cd01e4187973ab1662841f5fd412ebca8d54a19f0d83e825afaaee09ad0d34b7669cf169ed9289649a2f296c7284dec788a114ca7120474b6963763e4e6a38a10028148a28c1e173c12141289563b4fbd3dc9ad1202432e0693830b233aa275d964193c6636496bc329e51974c09dabd91f9fca44fabf8f829af0e4aa5cf8ab63113382b46af12b3733647a80f422b9dbf98af350b0c0059a3c7d60ae823a2c8902543b35b7167d918111778c7094f0c1886a26fb95414', NULL, NULL),
	('96b7e698c7dc124868ad44e94b581203', 'delegating', 'root', '', 'agent', '["user","delegating"]', 'user', 'delegating', 1, 5, NULL, 1798778744.26391, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22676f227d', NULL, NULL, NULL),
	('3a7f2e1f814da1b6ea946dc3fb552009', 'panel', 'f8f0b070bdaf35d9dfe654d5300bc342', 'f53f4785972da640f3eb9b804675bf83', 'tool', '["user","panel","audit","stamp"]', 'audit', 'stamp', 1, 3, NULL, 1798778744.4318886, 1798778744.4461095, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a226175646974227d', '\x7b226f7574707574223a226175646974207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa6175646974207468656ea5657874726180', NULL),
	('f53f4785972da640f3eb9b804675bf83', 'panel', 'c1df33ac6c4a168bb15f8e1754e3b069', '791a42f5875527eba5a75e0e3a0645ef', 'agent', '["user","panel","audit"]', 'panel', 'audit', 1, 3, NULL, 1798778744.3970258, 1798778744.4633863, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a225061792036227d', '\x7b226f7574707574223a226175646974207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa6175646974207468656ea5657874726180', NULL),
	('1530fcaddfa2639e3f8faa438104aaf3', 'panel', 'b87fa0d67b9515f0490726f00ad61aff', '60d40e5fae2d964575339e601baf8ccf', 'tool', '["user","panel","teller","pay"]', 'teller', 'pay', 1, 5, NULL, 1798778744.4825807, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b22616d6f756e74223a367d', NULL, NULL, NULL),
	('791a42f5875527eba5a75e0e3a0645ef', 'panel', 'root', '', 'agent', '["user","panel"]', 'user', 'panel', 1, 5, NULL, 1798778744.3896153, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a225061792036227d', NULL, NULL, NULL),
	('dfb37bfe67a22335be8fc54156613d22', 'panel', '472868badbbb4f5b8c84a6fdb04a6c67', '60d40e5fae2d964575339e601baf8ccf', 'llm', '["user","panel","teller","default_llm"]', 'teller', 'default_llm', 1, 3, NULL, 1798778744.4237201, 1798778744.4248092, 197, 13, 210, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d840f2293abb39594d4c279841a27a9ab97182a4726f6c65a475736572a7636f6e74656e74a55061792036', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c227374616d705c222c5c22617267756d656e74735c223a7b5c22776861745c223a5c2250617920365c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3139372c226f75747075745f746f6b656e73223a31332c22746f74616c5f746f6b656e73223a3231307d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9327b22746f6f6c5f6e616d65223a227374616d70222c22617267756d656e7473223a7b2277686174223a225061792036227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccc5ad6f75747075745f746f6b656e730dac746f74616c5f746f6b656e73ccd2ad66696e6973685f726561736f6ea473746f70', NULL),
	('84bdd9c08e86c815c5c4ef4ad378757f', 'panel', 'ea99b0a38a9f15b9daea0c78183db223', '60d40e5fae2d964575339e601baf8ccf', 'tool', '["user","panel","teller","stamp"]', 'teller', 'stamp', 1, 3, NULL, 1798778744.4478476, 1798778744.4594853, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a225061792036227d', '\x7b226f7574707574223a225061792036207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa5061792036207468656ea5657874726180', NULL),
	('7f20f901b0470d4882f2ba36754d0782', 'panel', '03dcc6708edc008c9bb047d90746a570', '60d40e5fae2d964575339e601baf8ccf', 'llm', '["user","panel","teller","default_llm"]', 'teller', 'default_llm', 1, 3, NULL, 1798778744.472334, 1798778744.4773366, 220, 12, 232, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d65737361676573c778439382a4726f6c65a673797374656da7636f6e74656e74d840f2293abb39594d4c279841a27a9ab971c41037b7b6b900a60cb5e2d12ef48cf3ee4682a4726f6c65a475736572a7636f6e74656e74d929546f6f6c205b7374616d705d20657865637574696f6e20726573756c743a205061792036207468656e', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c227061795c222c5c22617267756d656e74735c223a7b5c22616d6f756e745c223a367d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3232302c226f75747075745f746f6b656e73223a31322c22746f74616c5f746f6b656e73223a3233327d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d92c7b22746f6f6c5f6e616d65223a22706179222c22617267756d656e7473223a7b22616d6f756e74223a367d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccdcad6f75747075745f746f6b656e730cac746f74616c5f746f6b656e73cce8ad66696e6973685f726561736f6ea473746f70', NULL),
	('6ff9cd7ae4e1e99891def472e841a6d9', 'output_hook', '1b98905f5f61be5be7ea464cc8fb6f89', 'c4ebb57bd62842f6765e02ab61803535', 'llm', '["user","output_hook","default_llm"]', 'output_hook', 'default_llm', 1, 3, NULL, 1798778744.6068754, 1798778744.6077988, 197, 12, 209, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d657373616765739282a4726f6c65a673797374656da7636f6e74656e74d840663f472dff9525823dee75df131b318282a4726f6c65a475736572a7636f6e74656e74a2676f', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c227374616d705c222c5c22617267756d656e74735c223a7b5c22776861745c223a5c22676f5c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3139372c226f75747075745f746f6b656e73223a31322c22746f74616c5f746f6b656e73223a3230397d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d92f7b22746f6f6c5f6e616d65223a227374616d70222c22617267756d656e7473223a7b2277686174223a22676f227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccc5ad6f75747075745f746f6b656e730cac746f74616c5f746f6b656e73ccd1ad66696e6973685f726561736f6ea473746f70', NULL),
	('7cdc06db9a5c8ddb0498bec39d137886', 'output_hook', '26916afeecc1a4fe6b6f7fa6f95052e0', 'c4ebb57bd62842f6765e02ab61803535', 'llm', '["user","output_hook","default_llm"]', 'output_hook', 'default_llm', 1, 3, NULL, 1798778744.625718, 1798778744.6265533, 218, 2, 220, NULL, NULL, NULL, NULL, NULL, NULL, '\x4a81a86d65737361676573c775439382a4726f6c65a673797374656da7636f6e74656e74d840663f472dff9525823dee75df131b3182c410c231e2389b53fc5e011618a5a2be506d82a4726f6c65a475736572a7636f6e74656e74d926546f6f6c205b7374616d705d20657865637574696f6e20726573756c743a20676f207468656e', '\x7b226f7574707574223a22676f207468656e222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3231382c226f75747075745f746f6b656e73223a322c22746f74616c5f746f6b656e73223a3232307d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a7676f207468656ea5657874726182a5757361676583ac696e7075745f746f6b656e73ccdaad6f75747075745f746f6b656e7302ac746f74616c5f746f6b656e73ccdcad66696e6973685f726561736f6ea473746f70', NULL),
	('c4ebb57bd62842f6765e02ab61803535', 'output_hook', 'root', '', 'agent', '["user","output_hook"]', 'user', 'output_hook', 1, 5, NULL, 1798778744.5959985, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22676f227d', NULL, NULL, NULL),
	('64dff96243c55748c00008dd202af5f1', 'killed', 'root', '', 'agent', '["user","killed"]', 'user', 'killed', 1, 2, NULL, 1798778745.5923624, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22676f227d', NULL, NULL, NULL),
	('e787efeb7c61394af36c074a8f736f38', 'killed', '424dcccd31efb1c10d39d82ece785af2', '64dff96243c55748c00008dd202af5f1', 'tool', '["user","killed","stamp"]', 'killed', 'stamp', 1, 3, NULL, 1798778745.6162071, 1798778745.6378815, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a227477696e227d', '\x7b226f7574707574223a227477696e207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a97477696e207468656ea5657874726180', NULL),
	('bce401becb68bbac4225ec0bc824c616', 'killed', '95b827cab787b9328770060ca4edb89e', '64dff96243c55748c00008dd202af5f1', 'tool', '["user","killed","stamp"]', 'killed', 'stamp', 1, 3, NULL, 1798778745.6434512, 1798778745.6516323, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a227477696e227d', '\x7b226f7574707574223a227477696e207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a97477696e207468656ea5657874726180', NULL),
	('04f70322b26185fc9c23abf1293fdf44', 'killed', '709ac1ef1d227ea0bc22bcea44a8d087', '64dff96243c55748c00008dd202af5f1', 'tool', '["user","killed","deposit"]', 'killed', 'deposit', 1, 3, NULL, 1798778745.6593153, 1798778745.668308, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686f223a2263227d', '\x7b226f7574707574223a226465706f7369742063207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742063207468656ea5657874726180', NULL),
	('e51bddf857bffa04981630b08359cff1', 'killed', '8cdac8eeed1be17ea1fcb964381e13c0', '64dff96243c55748c00008dd202af5f1', 'tool', '["user","killed","deposit"]', 'killed', 'deposit', 1, 3, NULL, 1798778745.6595092, 1798778745.668883, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686f223a2264227d', '\x7b226f7574707574223a226465706f7369742064207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742064207468656ea5657874726180', NULL),
	('84e37fb084dc3d94fe5517254b71ba7b', 'killed', '2e4cc8baba5b90fab79e55ad6e7020d4', '64dff96243c55748c00008dd202af5f1', 'tool', '["user","killed","wire"]', 'killed', 'wire', 1, 2, NULL, 1798778745.6824777, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', NULL, NULL, NULL),
	('8bd463af08b8fbc9d2a8e748c455a9f1', 'killed_after_answer', 'root', '', 'agent', '["user","killed_after_answer"]', 'user', 'killed_after_answer', 1, 2, NULL, 1798778745.5841403, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22676f227d', NULL, NULL, NULL),
	('60d40e5fae2d964575339e601baf8ccf', 'panel', '4a271913d28ea938bc7f6e64a3fb350c', '791a42f5875527eba5a75e0e3a0645ef', 'agent', '["user","panel","teller"]', 'panel', 'teller', 1, 5, NULL, 1798778744.4113648, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a225061792036227d', '\x28b52ffd605200f50500f24c261f7047cd01b455b669532d29c890ae44649d7223551872653006ed67fd7f0801ad1534b77638e3d3da241ba934df41f69ca1b7710241f23004e4d152ba989d8d932a4e480180430f4301f139b1380825c218edde34b7663c101a39f0541c18d919d59326cb6049a3312a495e19cfa849a683766f643e3fe9d3226cfc94570ba5d26745bb98119c95a257c7ec9ccb196a83d04ae72fe56bcd020c0059a3c7d60ae823a2c8902543b35b7167d918111778c7094f0c1886a26fb95414', NULL, NULL),
	('f5cfc4183dbb13a9f9fa6d8e433e1836', 'input_hook', 'root', '', 'agent', '["user","input_hook"]', 'user', 'input_hook', 1, 5, NULL, 1798778744.5621614, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('b0681ac42b1765586ac7c844c5af0459', 'output_hook', '42466e61d069fe14a53350b989079711', 'c4ebb57bd62842f6765e02ab61803535', 'tool', '["user","output_hook","stamp"]', 'output_hook', 'stamp', 1, 3, NULL, 1798778744.6112373, 1798778744.6194532, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a22676f227d', '\x7b226f7574707574223a22676f207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a7676f207468656ea5657874726180', NULL),
	('5fbfbe47eb86be7a72d6382edda94775', 'listening', '95b827cab787b9328770060ca4edb89e', '9005c2be02b72c787d4345efbe659967', 'tool', '["user","listening","stamp"]', 'listening', 'stamp', 1, 3, NULL, 1798778745.5279274, 1798778745.5380654, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b2277686174223a22726564227d', '\x7b226f7574707574223a22726564207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a8726564207468656ea5657874726180', NULL),
	('9005c2be02b72c787d4345efbe659967', 'listening', 'root', '', 'agent', '["user","listening"]', 'user', 'listening', 1, 5, NULL, 1798778744.6699893, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b227175657279223a22676f227d', NULL, NULL, NULL),
	('4faab4843afbbb4ee8b3a981ee1b7ad9', 'killed_after_answer', '95b827cab787b9328770060ca4edb89e', '8bd463af08b8fbc9d2a8e748c455a9f1', 'tool', '["user","killed_after_answer","pay"]', 'killed_after_answer', 'pay', 1, 3, NULL, 1798778745.7287195, 1798778746.09968, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b22616d6f756e74223a357d', '\x7b226f7574707574223a227061792035207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa7061792035207468656ea5657874726180', NULL),
	('e0027d3eb698c18a31a47dc1567dd185', 'killed_after_answer', '2e4cc8baba5b90fab79e55ad6e7020d4', '8bd463af08b8fbc9d2a8e748c455a9f1', 'tool', '["user","killed_after_answer","wire"]', 'killed_after_answer', 'wire', 1, 2, NULL, 1798778746.1062925, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x7b7d', NULL, NULL, NULL);
INSERT INTO public.oxy_checkpoints VALUES
	('f2f9f123-f899-41d1-a82e-d05c5e7acb8b', '', '1f2059e3-3e11-6476-bfff-2abc2e672d5e', NULL, '|__start__|', '\x28b52ffd60a000cd0900c6d3443470a7eafcff7f159df3aec990da76830388783941bbc9f1cb94324a99f62b79ab44a66af28900ca90fa552bea1d90a93f428886023c0036003300fa72df553712e7492d4429eedea97140ee5d8c458c0d70187038168d040146d460440c9640c1100a8628b0608b8304ff0b00e441834af4681b25af022c3d964b72173c94da86ef9f73eb81d2f5cddfb06526087aab7900426f35a74482256cda6fa726f5521f0702188428ced2ba73a59168bf2ece8ea5fa33f653dd489ad93582a1e173c99d0011c95301c2b1e4e957e2b87781b8dab65c3846de62edafdbe74ad91b460f3d2546e39e725bf91a8342e5b0107a3879dc76dda7d829b77eae2ef97bc2f6b1fc9be5c6cc84c8ef960b3739a163261457c7010c00339cd03d590d595ba06a522b6c0ac1619cb7bd9e435b56189b70f79be35f40a833'),
	('f2f9f123-f899-41d1-a82e-d05c5e7acb8b', '', '1f2059e3-3e26-6f36-8000-32e7b86ff5f0', '1f2059e3-3e11-6476-bfff-2abc2e672d5e', '|branch:to:workflow|', '\x28b52ffd605f007d0700f2ce332d708973fcfb5d46146577f57b1ae85519589e6665925c4af66977a32432054f555816b1db56f8e3a8aa31b01f053d25e6b164e937badea4ec56fee52c2c460045f550f2b8edba4ff153763db9bae4ef09dd44c5bf596e7c0088fc7e89105217767242c73058ae8f7f5f9c9a455551fd197b52cd2834b32b84e33847ebce92cb517db9efaa99056f38b964cd8602a98488849406bf49ae57224854ce93da8952dcbd928bd8bcc9c258636ce0298020084400791af4b4871d3858c3c11a060ff66054f85b04260e0d568bb88d914b020a00cc70b7072e0045c822613b6474eddb087b5945e0bc4abe9d429901'),
	('5ea45035-0411-4819-8b6b-6150cdb4a036', '', '1f2059e3-41c3-6b27-bfff-1022202a088e', NULL, '|__start__|', '\x28b52ffd60af00e50900169445348027ea33301d39d375e8d83d542cad764e087d90515dc9129922ad94699323ef93c8f42aa047c5f110618dc850e1a0cbcc0592183d003700340013d597fbaeda99384f6a214a71f74e0d02837b1763116305d88106b448a06840910128821883054b2c58020183311012fc2f011007954be4681b25af020da3b354b05c921b7128b50ddf3fe756014ad7377fc3b6a12ce8ada68207bdd59c140a96b069bf9d9ad44b2d34205069b0384bebce1527fcebe2fc58aa3f633fd5cea4995d3d8786cf257f064824cf47c21bbe779e0f85918fe0dec5c0d53626c351f2186b7fdd3e57ca1e3da5c6e39e725bf99c03800b2240c3c3c9e3b6eb3ec54eb9f57375c9df13b605cbbf596edc4c88fc8ec9709313ba86627175010c003833f1fbb36ab2b640d5a456d81482c3386fa33d87cbac3236e1ee37c7bf805067'),
	('5ea45035-0411-4819-8b6b-6150cdb4a036', '', '1f2059e3-41c5-68bc-8000-fd776524e619', '1f2059e3-41c3-6b27-bfff-1022202a088e', '|branch:to:workflow|', '\x28b52ffd606900950700428f342d80491d7325141ed96e5ad682a0782f3f9e62379922bf94c4edc81294562617991900f6b89194d748a0f83ed6a23d25c61bbe779e0a0aabdf484fd9adfcccb3b8180114d6c3c9e3b6eb3ec592b2ebe7ea92bf27741315ff66b9110220f2fb2542485dd8c9091dd370b94afc2bc5c9595815d59fb19faa66a1995d37cfe31c59779e641ed597fbaeaa61f086cf25733a15a4122412560d7e9b5caf4490b09c27b514a5b87b2717d1919e85b1c6d80004821e90014141d41e518bd801c41a106b401cccc1a8f0b708501e1cae26711b233e090a00c1996f0fac018a9045c276c8e8dab711f6b28ac079957c3b853203'),
	('dcc139bd-845b-4821-8453-b3ebb0dfb367', '', '1f2059e3-4315-6ead-bfff-4b95899be89d', NULL, '|__start__|', '\x28b52ffd60af00dd0900165445348027ea33301d39d375e8d83d542cad764e087d90515dc91299522229d32647de2791e955408f8a17316d8938150ebacc5c60f2033c003700350013d597fbaeda99384f6a214a71f74ecd01837b17631163041c061c8c06534050d48022882558b0c482250a30180301c1ff0a006150b9448fb651f22a0da3b354b05c921b7928b50ddf3fe756014ad7377fc3b6a120e8ade68106bdd59c140a96b069bf9d9ad44b2d2c185069b0384bebce1527fcebe2fc58aa3f633fd5cea4995d3d8786cf257f0448244f0509a71602658cab30f20fdcbb18b8dac664384a1e63edafdbe74ad9033da5c6e39e725bf99c43c20501a0e1e1e471db759f62a7dcfab9bae4ef09db82e5df2c376e22447ec764b8c9095d43b1b8ba0c003833f1fbb36ab2b640d5a456d81482c3386fa33d87cbac3236e1ee37c7bf805067'),
	('dcc139bd-845b-4821-8453-b3ebb0dfb367', '', '1f2059e3-4317-6af1-8000-3ee74d159e5f', '1f2059e3-4315-6ead-bfff-4b95899be89d', '|branch:to:workflow|', '\x28b52ffd606900950700428f342d708973fcfb7c4014455b7f3ff4089589481584c824b994543fcb1669650a9eaab0cca2abade8c7515563603f0a3de5c5df5250c6b80aabd74493b25bf9186771310228ac8792c76dd7fdc791b2ebc9d5257f4fe82428fecd72e30340e4774b84f059d8c909fdc270b946fc1bc5b9595814d59fb127d58c4233bb6a1cc739b2ee3cc138aa2ff75d35b3e00d2797bc99a8e04b90485835f84d72bd1221c2729e6f297ddcbd92839888a60a638db101c86350f0600410d41e5083d8c1c31a0f6b401cccc1a8f0af08500e0d5793b88d119f040a00c1996f0fac018a9045c276c8e8dab711f6b28ac079957c3b853203'),
	('930ed5e5-77bb-485f-9ce9-9da044b32efd', '', '1f2059e3-4420-66be-bfff-0e339eb74bed', NULL, '|__start__|', '\x28b52ffd60a000bd0900c65344347049d401fcffef2a6c4c9e2cacb2b45a3a20905b09508b1e894c915acab44b90bc552253b51c0de051d89d5b88d6a0a92a1f22313a0036003300fa72df55310fe7496d4329eedea9653aee5d8c458c157816ec5928121014198022882950308482210e3cec3950f0bf0434223c90448cb651f22a2c37964b721b3094da86ef9f73bb81d2f5cddfb05920097aab8940426f35a74482256cda6fa726f5521c08041c2c449ca575e7eaf2d0bf2e4e8da5fa33f653c53c9ad97582a1e173c99a010ec99301c2f1375ec032e3ded5e16a7b42e1e8f889b5bf6e9f2b656f183d3d65e5e29e725bf9170300c921c0c2c3c9e3b6eb3ec54eb9f57375c9df13368ee5df2c375a2a447e9f50b8c909bd0289b83a0e0c00339cd03d590d595ba06a522b6c0ac1619cb7bd9e435b56189b70f79be35f40a833'),
	('930ed5e5-77bb-485f-9ce9-9da044b32efd', '', '1f2059e3-4421-67f4-8000-1933bca6144d', '1f2059e3-4420-66be-bfff-0e339eb74bed', '|branch:to:workflow|', '\x28b52ffd605f00750700f28e332d708973fcfb5d46146577f57b1ae85519589e6665925c4a961fbb0d25912978aac2b2880b5ba8c9f17f3f745b0b3d25e6f13b4e6079bd49d9adfccb61580d008aeaa1e471db759fe2a7ec7a7275c9df13ba898a7fb3dcf8b088fc7e89105217767242c73058ae8f7f5f9c1a465551fd197b52cd2834b32b84e33843d69d2597a3fa72df55330bde7072c99a0d0552081109290d7e935caf3c90a89c27b513a5b87b2517b1799385b1c69800c41e10c1331045ed11b588193cccf1304701c4a04685bf2560e2d060b588db0871490a00cc70b7072e0045c822613b6474eddb087b5945e0bc4abe9d429901'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', '', '1f2059e3-451d-60ed-bfff-6bb94acdf46f', NULL, '|__start__|', '\x28b52ffd60a600c50900e69344348027ea33301d794a65641e23515aed9c10fa40d3a14c84884c299194699323ef93c8f42aa047b52fd00e91a182c782c4657f911f3b0037003300aa2ff75d5513719ed43e94e2ee9dda038f7b17631163001650a31180a180a0a80145102bb06089054b086030060282ffb5f05890801239da46c9abd159722c97e41e7028b50ddf3fe79603a5eb9bbf61c34808f456734083de6a4e0a054bd8b4df4e4deaa53a0a1a107c26ced2ba73958904fcebe2dc58aa3f633f554da4995d1d1c1a3e97bc6180489e061252bf5f8929761bf72e0f57db150b47c857acfd75fb5c297bc33de585817bca6de5670e091484c2e7e1e471db759f62a7dcfab9bae4ef095bc7f26f961b311122bf572cdce4847e914c5c5d0c003592e03d5c1d59b04025a4d6dd1442c638448b3d87bcac3236e1ee37c7bf805067'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', '', '1f2059e3-451e-6212-8000-23fb7613bb7a', '1f2059e3-451d-60ed-bfff-6bb94acdf46f', '|branch:to:workflow|', '\x28b52ffd6063008d0700124f342d608bda3035b4d1b1b757ebf715a85eabfa99dd648aefcd7a6f93c849899b00c0a5651111d51f6bc130348e76043d25676af73bf1e326d19c325bf91da891710460601e4a3c6ebbee3f6ecaac9dab4bfe9e90595cfc9be5c60880c8ef9b08e1db3093133ac721e3daf8b7c5f969602eaa3f633b550f4333bb4e4090f3b4ee4ce940aa2ff75dd5d3e00d9d4bfe5c58e05b98486859f09784f54a850a8cf37c5bd1c7dd2b611417cd69945a4a0da8038448414420492b222d492540d403a21e06918a1c19fe1a810ac443664dd8c6c929010a00d648b707d60045c822613b6474eddb087b5945e0bc4abe9d429901'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-4544-6f31-bfff-fcfcb7686b8e', NULL, '|__start__|', '\x28b52ffd60e700d50b009698553a60699b03300c53ae29035ab0c7d538f0f15bec2a043ee7a32858ce2729a27b73ff896d9b444ac820720c090c8d966c91855130d1114501517f04490045004500bd55460306071b11ced4bab3557151fdb9efaa1617e7acda07adb87b299082469498d622ad15804c9007e21e101489a008d4123ccd799a33b9e61c1b7f8c8007080c24220e7031caad2c794c6013254683aded8c86b1ca672cfb1bf7d952f6be30e78961716aee0207adb62ff932c6c5801c9545a0f9e6ef0b52401ce8b53203127aad8cf278f0bca0b65c0aa4020c9b0717ffe6b91845058cdf331a8633bb7c0222c235f26fc4b20b8bea67584b558b4b33bb4e58e84bfae48b0195c99902c7f19360f4a09ba2c4490fbfd810a5b7f045d3249dcd09aae52fc515c708512ac39d5fb10040c21160e32f8a63dbaefb154765d8d2d5277f6717ccd84922798f344926cf39ad3588e31e2739fc4490f3b8216a6ef2040b00d648a7c828345009a975378590310ed196cfe124adf642e1ee37c7bf805067'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-4546-6abc-8000-1865c3c7aa20', '1f2059e3-4544-6f31-bfff-fcfcb7686b8e', '|branch:to:reason|', '\x28b52ffd608400ad080066513d2e708973fcfb5dfa6326fafa5d03d07b29e29c2d49924bc92a6df7a79553805485afb69fdb6451ce135565456c430134002d0032009bb3962d4533ee5e099ce05898c539ca390209323dc82b90246a9228c91d440e8a1cf478ee313afe1601ca43438542802b2f9f049bc596a0fa9a6c4c55a3d0ccae12cfe37cad3b4f328feacf7d57d52c7847cc276f381d7d7952f12909ec9dd5268f2ad27890730e02bde839208e26096ab0c1e45e241ae8386cfecd73250480e4f78b8c31bb309c5a740c43c5d5e25f4b6a01ad4dccd5d8efc5195b1116a60c777ee65954180115db4789cb6dd7fd8c2d65d898ab4ffed622a4d847553522470a00d648175dd42663612f9c98c60e5df026025c54bd38aea667455366'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-4581-6318-8001-74f768bf802c', '1f2059e3-4546-6abc-8000-1865c3c7aa20', '|__pregel_tasks|', '\x28b52ffd600101750b000618523560699b0330654083a3deae296a3fadb1ddb81e657d4cb34124492f2599b7a5dd89644af01f6b1077a69b8888dcdd556510e5485b0847004200410096d50b27305834502c7007df57c8164fa93aa13967701f1472f75e6fa24285519c9b9c0be022c9e12086289aa4688a5c83e31ac7358fc73d8d0a7fcac283030593c9e1adb43c12aa3ff75dd502e11d319f7c81709fc218dfc252f29b03411c7e30e5b05418256a489640c4ef6560d3dc9abbc9c8be4770647b83f8b70f26557381cd594a9ee1923b030e808a069a7ff35c096121f97d9331c28ddfcca257124c5c2bfead6476616895857640f533d998aa054133bb4a60988ebe3ca7f8d3f57a2775619cad75e78804239dcd8ad5d8afc590ab0815a6fc76be04c39834180aede3e572db751f72a5fc1a73f5c9df597c14f6415190e3785010e8699c73029ac7791c0d3b52d4403c40720f240c00d648175dd4a6f9c2bed1b1c732ec62de2560746d968a0d8820da47d6b54b2f021a'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-45a8-6ee8-8002-e279ce80a272', '1f2059e3-4581-6318-8001-74f768bf802c', '|__pregel_tasks|branch:to:reason|', '\x28b52ffd60c3008d0900f61242307035ce01fce7f798bf87447ff3a3073701180d58c29624c9a548bff6772792892aabbaf3adfd6465d1242854d5901ad13700310036005de92ec7c09bdb78b25b4bc990c8f160dae53debbd01c76b4048115495a5a8acea154c4f9a9ec4800f263efe9768b28060b1229169e692fb1c95daeea622bb7d1fa228f2ced8bd251a68f72bbfef6e2a2ea7e6b53b1e399dbb5af32d48945caf4e82479c7fb7ce02ef352438c185d493a292a876281e7c4c021f85ce5f7665da00d17ec7d039374cc7ca4dcf1c587cb17ec628d7a17c6406a8cb0474940d92ab994c6acf596f8d3960da76e4fa9a0861492002743f214e59faf26f8d6d47a9f97aed97dc8c0098715dd4b4605c0f0a4a2f0d00d648175dd4167a85653ab191b9b58b290806a36bb3546c4004d1bcd089b89a9e564d9901'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-45d7-6863-8003-2979e03cd867', '1f2059e3-45a8-6ee8-8002-e279ce80a272', '|__pregel_tasks|', '\x28b52ffd600101750b000618523550699c0330cb85d341ad805cf8ef97c0cd0e6af84a89452495404a6a78321293c869e88240c69a02fddfb6c9a53a89cc4c798b8603480040004100d3d40b1f24580ca040e00fbeaf90279e5275c272aee04228e4ee95b889088fba30163126e0d1c0d020c70204450f28825881c69cc69cc8c31e850aff0b0362c1014bf4e0564e3e09ce130900aa3ff75d5553f18e944fde40b84e618caf6149f90b82b095da7bac79d485f15dc5c9662c9fe65e9495189e6c5f95778bb1bc660297b3a4fc8244ee0c2d408502cbbf79ae649020f9fd9231c28bddaca2670c585c1fff3e596d22de2d866165165684ea57b229554da5995d1d341a1d7d7946f12389eb9dd2a6e13cad075dcdccd4d4efc4905f834729bb9d2fd16058141228ac8f1297dbaefb909fb26bcad5277f57d141d88824391a242239381e8731c6e03ced8138dc1e90e3e086077b1c020c00d648175dd4f6f9c2d2d1b19165b58b299680d1b5592a36208268f758d7a9ba0868'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', '', '1f2059e3-4656-63d3-bfff-bbe5521a8124', NULL, '|__start__|', '\x28b52ffd60dd00850b007617513a7069d301fcffef2a1a956f668630a844d6b65865fe76a71d69b5db2653a49632ad3fe4ad92c8143c65a800e2224ce3da2f2107cf9caaf221cd06470041003f0016042036ce12eb950f3216d597fbaeaaa938cfb7137ddcbd12b3d0d1dc652d68ad024b82e021c183f33c9081077a9603c98a485604c261394030f85f024c2644a88022d8c6c8a7d5377f438631b1a0779a0a2af44e53721c969069bb9558d4fb382c06583614ced1baf394a12a55a89ac191f2188b047e2725244f18689c23e51d29ae8ca2de7721538352fd19dba96a2acdec9af168e85cb286008ae40921f2b8375268eed2c1d336a6a2f6b7edf3a4ec0da3b3dca03c922b11a16f1bba77adedc60108651b048f7b63d59cf694175573ca6ce5671e0d1510009bca43c9e3b6ebfee3a6ccdab9bae4ef091907e5df2c37626488fc8ea998c909fd6282c2b5f16f8b010e006e2696435615a8aed4ba9b42c8188768f2e730dc4a4071a216a64137f11f283929dc3130624a01'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', '', '1f2059e3-465a-6dc0-8000-51d6944d3209', '1f2059e3-4656-63d3-bfff-bbe5521a8124', '|branches|__pregel_tasks|', '\x28b52ffd60c1003d090056123f2e70a93afcef6e301ae32fba9822d8f30750f38bb693e472e9fe90b74a2253700c00441374a75f54bd21a8fa75d6a23800320031003b173e19672cae452377afe542160f6e5aa35a2b884c0e241383c7345192899a9a02a43920cd81106991c685ff46c012f1905114b7b2f24a9363e4f7108c209cab75e7ca07f3f061dbc95e7302c75932fcc3923babaa3752681803a3cc29beaf912b9e52357471b65c07120092df39f2ba2287ddc42ef738685c1fff3e898918988bea63b2a12a28d3ccae13922449aa3ff75d15d4e07d419f2c0a917b65e7416d6c7a22f7cace83ca6ee77f2446d608185d96cb6dd7fdc84fd93574f5c9dfd8e52a2efecd73650e0089b106ee28814701aae8980f195dfb66c25e5c09dc98cea816316225104c114f19a6e1402505'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-469a-6fe1-bfff-72584b2ab581', NULL, '|__start__|', '\x28b52ffd60dd00bd0b00d65855397069d301fcffbfbf3adcfac68c44cdfe6f518c87a77bef527d6da58cd472a7fd55a8912432054f8f06f07a6ddb2bdb9e6a2de496aa0a302d0a49004500470014672ac301c3838d886f0aff775581d99591e5ef5a60be27c50f4bb53b571a050df732aa12d50253647a20f6604c123109d3048f3a8f3a114821c7e66546c0438406121287c690f255adcca94460e35e46a32b76cdd5d022351796ec5876b5fd6ec1ef8871794a64060e4bb15b4f3ee71843725818c125bda55b8d02e28073350d4870ae66e5f1e868b5f5c79516d0e461d840c0bcf48e0c292ac096afb9bac569fd0444c4af6bc90ece8bcbae9cd0dfae05c6bb7f272cb8f53ef6c5004becb9c099b4d63061058f4a3d4120512462d2e4a0e64914543bc3cbbdf51927a87686977bdb8da3ac580020e108b021adca43f65f9654bbede6eff7634b9f56cb98148238c626c93d91a3aa0d8e3627391c49cc81f414690a0014d9da08553b5a2156086ee0bc6df91c4ed26a2f14ee7e73fc0b087506'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-4713-635d-8002-2fc5ece8eb68', '1f2059e3-46d8-6618-8001-9c9cd0426b8e', '|__pregel_tasks|branch:to:reason|', '\x28b52ffd60b900850900369342316045d50130c5c00981bf62532b0a7f85e1318c9dfcb7945e4a9af5f8631299121600382d41dae4dfc3acb90a0802cea21736003200370010a793d993f08ec1a630f4183be23ca0776176addd815d6a723482d6acaa596d0da695a6951cd4528bd0574c447158b85812d713f29315e68acd7831772cd1fd39228aa27748fffb849360aeb4eb33772c1fe5f5d43fa028bf9d5ab25a11179b1e7c185ef25d197a95b4bb05d2bad790ba6a3489e18f6a29844920d4907d8d4e7b4224a6d7cf4c2961c61dc5e46f142ecfcf6bbf897d2ad5f54322db046401d0634fcdbb386274033df6d4bc8bdd35ad9c48715928026455467e767cee0afdb1bb783d3ff51a31e9003c9662bcd61e8d37050c00a21b2542a6084c273632b7763105c160746d968a0d88209a173a1157d3d3aa2933'),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', '1f2059e3-4847-61e9-bfff-d339b6644caf', NULL, '|__start__|', '\x28b52ffd60a900d50900f61345347049d401fcffef2a97e79d8506d2c8b63840285f2a4b8b1e894c915acab48992b74a64aa96a3017c65ef2a11a23568aaca87203f3b0037003400aa2ff75d5513719ed43e94e2ee9dda048f7b176311630420a840c30023014111038a209640c1100a86682cd8e240c1ff0af078d0801239da46c9abd159722c97e42e7028b50ddf3fe79603a5eb9bbf61c34810f456f34084de6a4e89044bd8b4df4e4deaa53a0e0630f84c9ca575e72a1309bf2ece8da5fa33f653d5449ad95582a1e173c91b0110c95301c201e1a43fe34fc871eff270b55db170847cc5da5fb7cf95b2370c3de505827bca6de5670c0b940380cfc3c9e3b6eb3ec54eb9f57375c9df13b68ee5df2c37622a447eaf58b8c909fd2299b83a0e0c00369de8bd5925595ba06a522b6c0ac1619cb7c99ec36056199b70f79be35f40a833'),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', '1f2059e3-4848-6339-8000-5e3e1331f15d', '1f2059e3-4847-61e9-bfff-d339b6644caf', '|branch:to:reason|', '\x28b52ffd605f006d0700024f332c708973fcfb5d7a6228b4be5d7af4aa0c2c615626c965f29bd86aa29c0058d5b9e866575b818da3aac6c07e141c2146d22de5c7f7b121a229d729fc8cb3b0180114d5b7e44fd9539fda28d7f1e4e9709f63bb898a3f2fd4f700f0f6fdf2baa9cb3a18db310c9667b4afd18bd7a2aa647e7c3c656a1478d733c2717c23eabe938c93f950df33350bce3d39dc6bc3edbab0f537c9b1c284abf28d9452925a66959cc4269a2c8c35c6060a0c20e80042f03c0df2b487213858c3c11ad0833d1815fe16018a4383d5244e5fc427010a00db74b7071690b108174e4c63872e7813012eaa5e1c57d3b3a22933'),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', '1f2059e3-4867-64fe-8001-1649e9e165b6', '1f2059e3-4848-6339-8000-5e3e1331f15d', '|__pregel_tasks|', '\x28b52ffd60d9005d0a007655493460679c033025a0ac20d3aab3d5d7d5f80b33bc56423bfac8ca24bd14b9da885c5a39317558009c1916dd442bb737000401c56e213e003d003800025ce2fc0b7b6a3a77339777853c59d83132f5320ca42a732e720ec13d0ff7401a10143da008720e8f633c8ea1e0708e4503ffec6042200016491ecfc9adad8190df42297feb49792db2007170273c914daa323965cf148476f944599b16bf1b688ba366f9c70530297683e63d29dfa026d3698a0c150c48306c0255fa0500e62bf5b334ab46715d125765f7eb8cd5ee1611bb7d13384e94ce4d23f911f522d3078de33db17b5b18c5ee537edfdd2c1e65e534b1d28b444a6abfceaf1281546d3fa68f7114d8c2d95c2f299f1c7df9614bdb2f56be4efb63956f41c53f36e5792031fb5d9b5242ad1f0d0c00db74b70716d07c11dee8d863197631ef1230ba364bc5064410ed20eb7a7517010d'),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', '1f2059e3-4882-62cf-8002-4fd142dffaef', '1f2059e3-4867-64fe-8001-1649e9e165b6', '|__pregel_tasks|branch:to:reason|', '\x28b52ffd609e007508009690392e70c5cd01fce7ef5634c6bb7567633c7203b1f0cf9995497229694b7b6ba29c0058d5298bb0b6856c9ca81a48866832002a002c00d35a875adcbdd3ab5c220ad29a6b4d007218ce433000418e0139a819386de1b445c1d31e45007f48e36050c85cf5364ade088db3b4eedc9830aa2ff75d95f2f086944bb65c1afab274f0ddf47ae58165c12bdf578b259651b582e01cdf2c373a3091df2311422bc24f4ee89284cc35e2df284ecbf56f1b184c12805daa3f6353aa944733bb42344d3da5a48270d29ff1277c8828e5b7f2274d22532400600f278fdbaefb1647caaf295797fc3de18bb83c0d00db74b7071608bd22309dd8c8dcdac5140483d1b5592a362082685ee8445c4d4faba6cc'),
	('7590ebcb-b733-43af-a3d8-926ac21c2c0a', '', '1f2059e3-51bd-6ca0-bfff-083ecca97f0d', NULL, '|__start__|', '\x28b52ffd60c100150a00761447367049d401fcffef2a6c30c2803323a9666c744020fa159416bd119922b59469132577a344a66a391ac0af82966805e5764d55f91089013e00370036009d8aeacb7d57f5549c27b512a5b87ba73681c1bd8bb188b10290c7e3800187c2d1881c8da8c1142c5862c112100663202cf85f0224101a60a248db287915ec0da3b304592ec99d4494da86ef9f730b82d2f5cddfb0712c097aab8920426f35278582256cda6fa726f552a107041c345c9ca575e72a2ece8fa5fa33f653f5549ad955c2a1e173c99f0114c9934142f2c47b55f22f58754c512f52c1bd8b81abed8c8623e533d6feba7dae343de586827bca6de5770e003088000d0f278fdbaefb143be5d6cfd5257f4fd842967fb3dcc8b910f93da3e12627f48de5e2eaf8370c003e3551fcb4cab2b640d5a456d81482c3386fd33d87c559116cc2dd6f8e7f01a1ce'),
	('7590ebcb-b733-43af-a3d8-926ac21c2c0a', '', '1f2059e3-51bf-6b85-8000-0d7ab42848e5', '1f2059e3-51bd-6ca0-bfff-083ecca97f0d', '|branch:to:workflow|', '\x28b52ffd607500ad0700a24f352c7089dafcfb7c1ca320bbf5edd2853f2974feff3b85f766fd5836cb952978aac22bea64d8858da3aac608fe183d2547b2c57b55f247561bbfe72613cd29b395df811899468005e6e1e471db75ff715366ed5c5df2f7848ce2e2df2c373e00447edf4408df86999cd0390c19d7c6bf2dce0f037351fd19dba97a149ad91502829c25ebce940ea4fa72df553d0bded0b9e44f8505bec84442cb82bf26d62b132430cef36d451f77efc4222a9ad328b5941a28902275201148d192a215298487723c94c300a2208d0b7f8d40c5a121b3266ca3c429010a00f7a96f0fac018a9045c276c8e8dab711f6b28ac079957c3b853203'),
	('c3c9444a-1d0d-402f-9b6a-8566e17403bc', '', '1f2059e3-51fb-6224-bfff-388860dd7266', NULL, '|__start__|', '\x28b52ffd609a00e509004614463590a7e9ff3ff7a5000538b2f9ea30dbdbe0324c944a4097181199522229d3b683bc4d2293b1f1791adf1a2d34e19674c59de26b43013c003700350013d597fbaeba30719e6f23fab87b211601a2396a2d67ad02eb00a46918603c1ae7d138cd52d0588bc65a401ccba190e04f09883c68607122b6f171290da3b37498fc91cb20d2b70dddbbd6d6013ed4377f4396a124e8952602865e69420c064bc8b4dd42ece97d0f0e084c1115e767dd5952085e512aae8d7f5b9c0d93eacfd84e7561d2ccae10120d9d4b6e1820913c172c1abfe72286e6280896b62f188e92bf4cfbdbf65952f68ddf7351d59cf69455d59c325bf90a0900164580888790c76dd7fdc74d99b57375c9df13b287c9bf596ecc4c88fc7ec1309313060b007036563fd616a89ad40a9b427018e76dade7909515c626dcfde6f81710ea0c'),
	('c3c9444a-1d0d-402f-9b6a-8566e17403bc', '', '1f2059e3-51fc-6b0f-8000-25919c4319b8', '1f2059e3-51fb-6224-bfff-388860dd7266', '|branch:to:workflow|', '\x28b52ffd605b008d0700720f352d80396d732599f4ad85b5a566e49026068502b49529b9bb361da18d5c995c646600f4239924632c2083f3833606ae217c53e5dec64a2bd710bea9726fbb31fd4bc3a034022ca897924f8ebefcb0dd768bcfd7697facb2514cfc63539e1000b3df2d534a68e946abf4aa81e2ebfad9cd9a615093ddaf33be5dcc42ecf68d681aef07bb37e4d2ec3ee5f75d0c8347f99c76a64222a1c244a584c967528b4c132628ef0a39b2b06364a94954b857598bad3570f04091534010412c8218b4109ce57096c3e0594fe3c2bf22107970a0b0a9f17c382409007b840250842c12b64346d7be8db0975504ceabe4db299419'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-469c-6632-8000-751731c5efda', '1f2059e3-469a-6fe1-bfff-72584b2ab581', '|branch:to:reason|', '\x28b52ffd607a009d0800a6513d2e608b733035e80dd4db7df4bf0356bd56153bed96d24bc9e2b11625c989a900e0444f9095deb9056fc1303436ab0333002f0031009bec1bbb78b257bb73c455709e5551ad5409749a24a915b4564dad6a8a102914296420a9d4e8fcac084c242028d582e308794911db303286dd8945b776350ddefd4bf13cdf10fe6f49e6d99d92e7ef6a1cdea1f5b2371c87cf2d2b38ab8873960901afb507f5a20952d50348dda3209ea80639fa31a9a4100d7422b29fde92e30440ecf99608e165692731f89807caefebc92f573bc7cbb3d63189b9da395e9eb5ed58ceccc3a034022eb209231fd97f795efdb69d5bbf2f7b3a069dc54325470900a21b25e428c21513d3c1a10bde44808baa17c7d5f4ac68ca0c'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'audit:8b5da463-816e-0ef4-c392-c4dd35351e3f', '1f2059e3-46ae-6dc0-bfff-8c3f63301256', NULL, '|__start__|', '\x28b52ffd60dd00d50b00d618563960699b03300c53ae6941289ca3b5eaffbfd1ccc68043fc93b7a6fe5246aadcdc7f627627911232881c4302a3ed4d425bce0ac30d350c1af5474a004600470012670ba30183030a10df12feef8bc2b24b27d3dfadb07c578b1dd66a779ebc0919305e5a83b45660729c0639877390c8415c4be0b4c669cde3694f23f3f422c00102830848c36329f92b0f574151452003e325a32f764cd692423115a60c99f6b5fd8ec9ef795179c9e4050d6bb163914608f9426a50184146bda9636fe2e180f3550d4470beeac4e1e889bdf5c893174fe530641e589e7a4f96131564d3c764fd66c55ee201e217366528ab45659756e971b7c2e2ddbf12161c8b3fdb6200657655d0405315891e926b53848a34543527317c1e543405563bcb0cc6f53a25ac7696198cdb8f27a5580010d1084081629397ecbf4cad86dbcfe3efcfa65eb18741b50782ce511274a2a6b53635ed41a9e148720dd454d4020a0014d9da08553b5a2156086ee0bc6df91c4ed26a2f14ee7e73fc0b087506'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'audit:8b5da463-816e-0ef4-c392-c4dd35351e3f', '1f2059e3-46b0-66d0-8000-1e76531ed0a5', '1f2059e3-46ae-6dc0-bfff-8c3f63301256', '|branch:to:workflow|', '\x28b52ffd608000d50800c6513f3260459c0330c5a0bbc0d8df9ba1ff85bf12bc1d886db35b4a2f45d67badb52432252c007021c3da4aef9c3557802020047f0c34003000310001b2770c3685a1c7d81107c0f3aecbaeb56b50518e65b483d62caa596d13a48da48d1cd34e8bcfd70b0125e2c162495c4fc84f021d45b6c05cb1192f660e43747f9e80a07748fffb64033157daf599390d1fe5f5d43b9e8a840f0995154b562be2625385ad6a3c898a7617215af71a51538d1631bca2767a48051f88ec6b74da5342607a7dcc941262dc514cbec6c1f2fcbcf69b58d063cfccbb386254033df6ccbc8bdd35ad1b4861590c0cc8aa8cfcecf8dc15fa6377f17a7eea3562d209a87662bc160900a21b4a4011b248d80e195dfb36c25e561138af926fa75066'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-46d8-6618-8001-9c9cd0426b8e', '1f2059e3-469c-6632-8000-751731c5efda', '|__pregel_tasks|', '\x28b52ffd60f700750b004698523560699b0330654083a3dee5456da335b61bd7a3ac8f69368824e9a524f3b6b451129912fac71ac45d7bb3b55d38e7972ec902a42d0448004300420093a27a6184058b060a05fee0fb0a99e229552730e70b2e8442eedeca4d4c7856a5b5a9b500527b18a268218aa6473445ade169ced31c06a8418d0aff8a0244830494e9c1ada45c12120cd59ffbae8a89f08e964fce40b84e618c8f6139f96c2528c211c7e380795605d298ac00cb6f5520c39c9a9b49c9be5b58b29d45bc5b0794d73c207396935fa8e4060d7278005430c0fc9be7ca070bc9ef998c1166ece615fd8280e2faf8f7c92bc3c02e0bcc80ea5fb22d55cc81667685d0341d7d794ef1a7caf54e0299c6995a779604907ba5e559dad7bc40ee95966729bb9d2fd130288d8602fb58b9dc76dd87fc945d5bae3ef9fb8a4e82d420c78b2209f29e87d35a8b38cd3d88b30f48e438587a040b00a21b25345684373af658865dccbb048caecd52b1011144fbc8ba76e9454003'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'audit:8b5da463-816e-0ef4-c392-c4dd35351e3f', '1f2059e3-46fc-6fa2-8001-506e21420c7d', '1f2059e3-46b0-66d0-8000-1e76531ed0a5', '||', '\x28b52ffd607700e50800e6913f317035ce01fce7c71b80b6cfb7a19f7b385ab06a6fbf6e444a2e45d66fadb524720290aaf0fd88bdd23b69e764541502b62c340032003200eea9bc63b0270c3dc686b80801efc2ec5abb04bbd254b582d62caa596d11a48da48d0ca69d169faf188189c3c2c58ab89e8f97041e45c6496415e68acd7831772cd1fd1902a248e8885049b164b5202e364d0000bd3ffadf251c0573a55d9fb963f928afa701ad35aa2751d1ee1e44eb5e153555b588e10d6a278734f069c8be46a73d1f12d3eb67a69430e38e62f2370a0ccfcf6bbf8905d0634fcdbb386274033df6d4bc8bdd35ad1c4871594003b22a213f3b3e7785fed85dbc9e9f7a8d9874011a3b315e0900a21b2506ac608a65188574bb22e8daac113610abc83ea69851'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-472d-656e-8003-f2df2c5195c2', '1f2059e3-4713-635d-8002-2fc5ece8eb68', '|__pregel_tasks|', '\x28b52ffd60f7007d0b0046d8523560699b0330654083a3dee545ed27ab94763756a1d620fd24492f2599b7ed8d92c829f1d51d0620eb2726bf0be7fc922078b50d5b0d480042004300739a7ae103050c0216091cc2f715f2c453aa5658ce15dc0885dcbd125711e15117c624c6064058e481b485d6a447931a33f030e7614e03c420850bff4b238201028b04e1564e3e09ebce130a00aa3ff75d5553f18e944fde40b84e618caf6149f9eb018aa286c8819fe6519700df559c6cc6f269ee455989e1c9f65579b718cb6b2e70394bca2f48e4060c7a78045c2cb0fc9be7ca060992df2f1923bcd8cd2a7ae680c5f5f1ef93d546e2dd621a56866149a87e259b52d5549ad9d581c3d1d197a7145f92b8dee9b071384f01907be5c4a3b4ab9981dc2b271ea5ec763e85a3615148b0b03e4a5c6ebbee437ecaae29579ffc5d450721c22086d75a247acfc3618c411ce65ee4ec236a0e03471e010b00a21b253e56043a3a36b2ac7631c51230ba364bc5064410ed1eeb3a5517010d'),
	('turn/input_hook', '', '1f2059e3-47da-697f-8000-f3045da23018', NULL, '|kept|branch:to:call|', '\x28b52ffd600100e50500d20a282a90a939ffdb830d8c5224a81d91e3b445019a4cf24a91888216d2ca74e49d081b4804f658d2ecbf968b500affd792e30340ec772a42e8a86e72427760347ca17e86e28c042c28767fc627ed3e16afdb17224992dd97fcbefb60f88392cb8e54ce7163f059d41e4b0448f5b1276ae13d1d27d6f57b1c354805490e55a64ae03c0fe334056bb166b1a5078b2a8b2a068c320311fe0e81440343834d8d63822b0409006a08a08a8edd90d165df5eede51481a059ab9aed92a6a2'),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', '1f2059e3-489b-6201-8003-c6fbb1cebf49', '1f2059e3-4882-62cf-8002-4fd142dffaef', '|__pregel_tasks|', '\x28b52ffd607b0055080086d0392f70c5cd01fce777e91be3dd9ab2311eef900c60ad5893497229694b7b6ba29c0058d529d6f8355bb4c3ddff11c4fe22320029002c00d646d4e2ee9d1e6622a228adb9d6061ec7e371181040902b801cd40e9ec6781ae3d1688d45007f4a13695098b8ea6d941c12d097a583efa6d72b11328eb3b4ee0cb108a8bedc77d58bc41b522e39b3e095efabc512cba88ac19c672c373e2822bf57228456859f9cd0b30406d7887fa33833d7bf7568b02c00bb547fc6a6542f9266768d689c0e3d65564138e9cff813424494f25bf916a7992c1400b08793c76dd77d8b23e5d794ab4bfe9ef0495cfe1d0b00db74b7071608f9828d2cab5d4cb1048caecd52b10111443b13babe46a1a2'),
	('turn/output_hook', '', '1f2059e3-4843-64d4-8000-c6e36c10dddd', NULL, '|kept|branch:to:call|', '\x28b52ffd600100e50500d20a282a90a939ffdb830d8c5224a81d91e3b433c196495e291251d0425a998ebc1305b08f423b707dd96dfbb62d93ff6bc9314211fb9d8a103aaa9b9cd021180d5fa79f9d3823000dd3eecff8a0ddc7e275fb4a2449b2fb92df771f0c7f1072d991ca396e0c3e7bda63a900a93e76442dbca763695dbfc74f83540ee45065aa03da20308d01c15aac60b1a5098b2a8b2a078c320213fe8e00e9c1a1c1a2c671c1190209006a08a08a8edd90d165df5eede51481a059ab9aed92a6a2'),
	('b169f1d1-c70f-4dfb-8fc9-c7c2166a9ca3', '', '1f2059e3-4901-61fc-bfff-f8ee3664c77b', NULL, '|__start__|', '\x28b52ffd60a300cd0900d6d344347049d401fcffef2a6c4c9eb4aa9964cbfa00a17c112d2d7a2432456a29d3264ade2a91a95a8e06f0a8da96a4a0dcaea92a1f22313b0037003400aa2ff75d7523719ed44294e2ee9d9a848f7b176311630518a3c17018484050d48022882550308482211c0bb63850f0bf04401e34a8448fb651f22ad159762c97e42e7828b50ddf3fe7b603a5eb9bbf61cb4c10f456f30084de6a4e89044bd8b4df4e4deaa53c0e083058a0384bebce9546128e7f5d9c1c4bf567eca7ba9134b36b0443c3e79239032292a70284d4aff9fd5113dcbb3e5c6d5b2e1c236fb1f6d7ed73a5ec0d033d2566e39e725bf91a0380ca21c0c2c3c9e3b6eb3ec54eb9f57375c9df13368fe5df2c37662a447eb75cb8c9091d33a1b8060c003487d87d5915595ba06a522b6c0ac1619cb7c19ec35d56189b70f79be35f40a833'),
	('b169f1d1-c70f-4dfb-8fc9-c7c2166a9ca3', '', '1f2059e3-4902-665a-8000-0dec554f073a', '1f2059e3-4901-61fc-bfff-f8ee3664c77b', '|branch:to:workflow|', '\x28b52ffd606100750700028f332c7089dafcfb7c401465b7be5dbaf02745cddefe4ee1bd593f36494cca0980555d094c37bbc0c6515563047f0c3da5266ad7fcee1e0772ca6de56f1ec6a51160313d943c6ebbee3f86945b3b5797fc3d61a3b0f837cb8d100091df3311c297e12627744dc3c515e25f28ce0e63b2a8fe8ced54390bcdec1af13cced1baf364f3a8bedc77550e8337742eb95351814f41226185c16752eb95091393f37c4bd1c7dd2b35890ac86194624a0d1c2cb52206046bb182c596427828c74339221005695cf86304280f0e1726691b239f040a00d11cb7072e0045c822613b6474eddb087b5945e0bc4abe9d429901');
INSERT INTO public.oxy_cluster VALUES
	('f61ea705-38f4-4c05-bebf-14e1bb5c4164');
INSERT INTO public.oxy_commits VALUES
	('c8843dc5-ac71-42b9-b2f4-5c366b3871e8', 'e64242d9-347b-4766-a2aa-951d4d855e6c', '2027-01-01 04:45:45.578891+00'),
	('14cdc130-bfcd-4541-9d6c-a02d21a8acdb', '469188de-fa31-419e-87bc-431ba58d6480', '2027-01-01 04:45:46.107351+00');
INSERT INTO public.oxy_documents VALUES
	('approval', '', 'd23fcb9f5e31f9da849d86f2190783ba', 'dcc139bd-845b-4821-8453-b3ebb0dfb367', 1798778744.06588, '\x6d73677061636b3aad74776f5f617070726f76616c73'),
	('approval', '', 'dc809b15db4617d0ebf41f6130278f11', 'dcc139bd-845b-4821-8453-b3ebb0dfb367', 1798778744.0659282, '\x6d73677061636b3aad74776f5f617070726f76616c73'),
	('approval', '', '5995e5ff71fe88cdae5aae9d735d62f4', '930ed5e5-77bb-485f-9ce9-9da044b32efd', 1798778744.1731315, '\x6d73677061636b3aa872656a6563746564'),
	('approval', '', 'a5bb6c826f1afa46bae9f5b9c977b9e4', '930ed5e5-77bb-485f-9ce9-9da044b32efd', 1798778744.2356048, '\x6d73677061636b3aa872656a6563746564'),
	('approval', '', '4644bfb20b5773e64166fc50107babda', 'ce95c657-17c0-4b6e-ba57-7f492059249a', 1798778744.3499002, '\x6d73677061636b3aaa64656c65676174696e67'),
	('approval', '', 'bcfb88b8b39d8c05ed708bd60912a39a', '5f446b16-e3a6-437b-a625-213f80797dd2', 1798778744.4841099, '\x6d73677061636b3aa570616e656c'),
	('upgrade', '', 'approval', NULL, 1798778745.4102411, '\x6d73677061636b3ac3'),
	('feedback_channel', '', 'counter', 'b169f1d1-c70f-4dfb-8fc9-c7c2166a9ca3', 1798778745.5182676, '\x6d73677061636b3aa96c697374656e696e67'),
	('approval', '', 'e1fdb49338b9d0d0aa85bce9056873e6', '7590ebcb-b733-43af-a3d8-926ac21c2c0a', 1798778746.0550194, '\x6d73677061636b3ab36b696c6c65645f61667465725f616e73776572');
INSERT INTO public.oxy_events VALUES
	('gathered', 3, 'gathered', '\x28b52ffd60ae03750b00169744204067580793d1bcd0a88dc9c4fa506d81a7598601204992a1f02277463a86391339003c003b009b1c7dc99624d69a5205cfb90ac5bb6da1626df1636c1f3f070e9e947922be196e86caa32fcbca63a1b41fcf88837e029d956d1a3e1ca54221c9e4b71245680e42c2328a45608d2504883cb81005bb61a780eb91a1104f20b79ba31956f6a052857be551272b8fe7ca8df3f8cacbb2f2e84765810e6dbe6dad2d99966c2925aa800ccff35c6229b10063b9e7dc832ec54feebadd1c3da70a3b054fc437cdf0c151ea1ec9ad7d34c3b53af2e8c66b090b06c3f3bc971ef21ec2704db990b41c2bd22ae0938e19312402979246630d1a0bc030823ebe57c00071a0b41187ede6f1dc128371c10c86f339a766200020140001ea0bce055d410bdde503cf4d88b24258ae0b728830972b43df7260b9128c2d773702be6fa0720b90ba4800a0df55b7e76199082b8a9dbc65f8b3815628402a72acca942717a042e82661a8ae3693ac78376506'),
	('gathered', 5, 'gathered', '\x28b52ffd6021027d0900b6d43f22304bac0383aed0cdd837cf8b2c9b4555047fb5eeb23e244323f84904276b60601806350034003500093fea1445d1465d6cadad89acd910a41e9e22304cad7307f876b81d3b9fee58848e0c9721690fcf4f43df219d9b0841acf0b496250dd736dc7132f751880d1d9e293787bfbc58c4f9f4355b45586b4a1d4ce93a14c7d8e253ac2d768c45e6f241c7faf45613c6070b7c6f349f9eb85659a5ec56554653de3356722c8335568d27dd5b52bd86385ae0fba448bf0c455fe013666c885958dbdc0e37f1f0010ae99ce4b7e85c12590a3b90753c371566994cf9969a6c498a878707240c12020503040087e776f8a01111e1f0630fdfd1d3919df136d34e1000e016a800f5e5e41ea60ecc5e1830229b21da067a310067e08b6746805f3d49a049e40db502f86af26e2a0a'),
	('gathered', 7, 'gathered', '\x28b52ffd603902a509002696411f4067660793b173341605e7e3d1e45682d2a328faf4f835feb5586714453910380036003a008fc735569c165331ba82b259309b1145e9e2a39c0e3f038c9e357902fe267d932a6f8e202c0da4d67bf82638b84f98f7c18ad20337ac50085cebeda40f3efc81ad475f9686bd014a25e879f89e7d1cde3682b0bcb9928c168b31844ecfa90e6a66c60f2da6daadc586edc3657a13576ed20388c3b2647b8d9bb4b50879f3e4185d74b6531411587b8fa0d25184c51625bce89e8ae85da511056d6f0ce6b615c40bf00292af62204806c3b238a4549c3131d7e69171b5553c75f82584246d549cb95a2b18c3b2a0f58e4b0e20a9e65a73af15f0b3afe5abdc2ce7c3d783c113300f0020147b80ea729f7b008c18c6641d641b463008300d0e49d33ac0c59e65d924fe8670017c8b78371505'),
	('gathered', 9, 'gathered', '\x28b52ffd602f02750900a6943f22404bab036b66af5bb5affa7191a2957ff4a71eb1404263136c2211d1880473145d13350033003500ca620ac2964c2693651226181b747395bf4b06c392368778ef86bba1f1e80d65f43a547620fd3b333cf421d079b18ec30b472d910874c1bd91a9cd702803cbbfb3e4c5df2b371a1b8fae229bc9622c2584a55448e25db62e2da6b8adb54ce584de797488b465d506b53ef1e84a63734dc94dcd74b0c5b94329883a165bf370b03905936b879f06ae470af4cacef3c4bb42dc769806a5cd0d2ff6ef0f350a28a1c2da229108d7b212a790754a4a71724a10b91697408a88880b0c200c101c141804fc9d7bdb397ac3090db000fd30f443e3d666bae11000e0167380ea54cd3dcf68b0c088604cd641b661048300d2c017cf8c00bf7b966593f81bc205f02de4dd5414'),
	('gathered', 10, 'gathered', '\x28b52ffd60a200bd0800c6d33b205067ab03814d08bd911b9165824c6fc9578c9919b0f99ed76df80e296266660f320030003300c8ca84ac2515520935b7568c87e2c32b02092b94b902be196e86c69fcfb9319994f6e199e0a0af38e7659b86113fe820100231a90488ede6f0acf072f8ca736efcf98a4d1eacb594102bca428977dbbec4da62c7d826950fbdf2e76fb9871c638c055261b764321af29eb1145a066b4c1acfe0de32a4d70d270ab8fe14ce2b378913e007e27693ccb9943637c3cb1efea0d2857b0385c262d19c4a8ab900b5108720ee2107bcc25d174709606ed33e7cefc1e00af8a619462496ba1cb776d20cd79a883f57ae49160d00fa21dc0b0650d701d136d08b013c83c3d1b40e70a127093489bca156005f3dde4d4501'),
	('gathered', 11, 'gathered', '\x28b52ffd6094008d0800b6923a233089580713c45e400f22f274a8f244825ad259c6f9cd99a405595b043b142e22220a0c30002e0030006d2e6b61eb31ad49a92cfc7887d1b043a343e23be28ea8bc7a4419bd099525057d3c3b1e7d883a3f2b49dcb85214042267879fc75786a095576ff24dc5bdc7d862c7698bf1ee5bc8dc6bcc38b74de545efbc3a6c0c5c8c73ce197632430b495b564bdc7333810a063605832df184c0f52aa15e599a8e883f90db520351dadc113ffbf847a50ff7caa63a1adbd263894424f28083c141a0608000e0f1dc112fbab05801daa6fdf89e1c3d51965bbbe9886b9de4d517e64d371d66da64c93340180d00ee18ed0503a8eb80681be8c5009c812f9e19017ef52481269137d40ae0abcbbba928'),
	('gathered', 13, 'gathered', '\x28b52ffd20effd050042ce2c2230893a0713cc5ab81da316546f8e72baaf743c012b214cc73cbff71c96aaa0a0000c51e447ea59fd49319c7549208d1e5e9c0632f0dd5950419a0363c85a0c0b611a06224c72d89214b6f3d5c1a5d50203888200023ffeb69d56bfcb2fb62912774d6e62e3a5ac9c357a18606e63babb2c7cb185178ff0e3578c866035641873605bcea234d70e6bbd2f86f624e90974ee8d1fbfc90ee8f1c66fa49cd5dba8a4fcc6c98fdf48583bd457b4396f605512080a0200633aaf805d410a'),
	('two_questions', 3, 'two_questions', '\x28b52ffd6067016d0a00d6564522304dac03138a414639b4fa18aa2c21f0c80614a2274fc57f8601372ba114341454703a003c003c00f1ea0a9830b258e378c04561cccf32e07220c6139727ee7177b870184ef908f796dc72beab47d13e279ab3efce0c10fd087586b6565eb8620c13cbde6a89f5da9378f14112fc8c24b10cd694231a4caf1ac65de16d57a725430b4127c4bdcfa155ce4557961a9cf940b94a77a71c45fbaeee504ee80d8f609a41a2945b2e0c4635d3d414ac216b0138904449126549983be4a6dbf56afa84586a78847b6dc90b1244f78adfd2765a32a5d2bbfad39045518c4d7396135e9deb8cded5c1a866fa00c1018280c1ddb9b76b333da02b5d14dc9da5681dae1e15c8b2ac65c96af0c5c758840a63c123327e8bb417130089d9b392a4fd0698cb01274fb894b099605b908bbae24dda2c35aedf82b452bd6395ab800b5521c44349e30bcc242bde4d9901'),
	('two_questions', 5, 'f3f20b4a-60cb-41f9-86a7-e47dde7b7c67', '\x28b52ffd602b025d0a0096543e1f4047550793d144663b5355e83454777d5c86e1b76d69ff45a157c6300c03023400360034006a1dcc14f3b9c5bc2862be82110bf3162616879f010acf4a5f806fca4dab7cbae344a938b5f6e19950d02fa47313efe5e7892148441b14b10e573004dba704811790b1afd2949b58606bc31da5622fad017d191a502a81e50b1ddeb2e344f974c5f2a023f37463366601acb9d6dc6b0b7e72dbd8f7297a6d181a7801fe36e5076a6c7c62196d2b4dd95a483e7d39d8738e884baa6350f25806c92c6c60194912454d2dc331ad87ef3820203cb536e1897d0fcf2bb667f09a6a995c4cf6a474ea1944e178b536a533909444d161ac83a90750041d00b0a0d2ba09655688d2e5a0895c63ba32302e07a52b81dc72c72300f911906e0170170900f4bb08f73c3613620bd252570c499ba0c6a55b9041aa77ac721570a12a847828697c819964c5bb2933'),
	('two_questions', 6, 'f3f20b4a-60cb-41f9-86a7-e47dde7b7c67', '\x28b52ffd609d00950800a6d23a23308958071340f642569091521dc82e9ac9c880479f010310f6d81bc4249470191151602f0031002f001084cf820ecaf29c394e848f9b63237a9cd292e6955f39a195e56cac53a0af6fbaf990c85aa2fc85abf50fab26910853423417d6cdf40e8783563e44e7cc62cda525420ffbdf5222b430ca93a027b925a267ac93accc9c031dcee27af14b64028ce150710c4b61cdb348caa9954299be4e4e342340b73572ccb95ff985737384cec5d7c188421e6eab9b5fe56c6c7d0ac5646201c40162c080a020c0cd5f79c6025c4e37ef04d9691e3abad1ca533a412bbf86819e47710caec6b060f30c507a010d00ef18760c0850d701729b30b0ab630c011be6e2e912e0574f126812993cc926efa6a2'),
	('two_questions', 8, 'f3f20b4a-60cb-41f9-86a7-e47dde7b7c67', '\x28b52ffd20e7cd050072cd2a224069ac0371667d21319672a09aa4208399721aa7e24a2ca8d505a7027ba3a2282e080c7386f15dcf332af6da16651a77d842b4a61cb2891d699973ece3ac83571d8ea410d69247b1bc5e602051104070e5dcaee7f51346a82747084d54e886d7c96e1ab294d15e99c6011e8ccb892be748e112ae778d3de4bdc75e7249f278212e211e87a9c51eb5d870e50f3a6351de901bc6bdbe179194dc10ba725e2cf4197a367073f2c1f5b02c010300510d98d0fbbc698319'),
	('two_approvals', 5, 'two_approvals', '\x28b52ffd60fb05151100f6a264214069f4713c02552a59c5ca861836f13053277d9e533c59a0ed566bcf64180600025a005b005900f51b5fb8b6f9ec72b9f8f184bd08842f56711f438df4fde771d9a997fb07d969a78e6d4dc6ad6f512d6618ccf154835232e69e7253bd467a3acb4f5b7b8174ae9fab959dfa795c2e8fb5b9917ec442ee45ea6f1ce33f745a4912cb95336d4ea81ac392a444118cea50860270eec1f7607c0be9f9f97ac69da2b6cd430abd401ae7fa07a8b9de49facd4bae7f2f243bb511e19b74bee370d1a0a4bb811dd2191454ca30956af0a7ccf82185bf9d9404e904e9192f39bd40faa1c7139dda99069f8a8bd103cee8a0cf48577b834646d2c6662f928c80eefd5c1db79c32587cfe9cbdd346dd5b0a3646d2e36094c5e6647bd69c83d02da47385ecc193b579c1118df4bb2bf6fe78eef838974b8f70058ad25fedecd48fed233b1949522281810283008246fab367acb0b5287c4cb575d0e528f36abe7538661a8b890aca14454aa474968ff0b75367677ea7fe4e90c6d53ad8913f97f90afb3c8d43ab958be29d44d45c3f78c54bb54e961e362070c2a11aed8acb078b3570f8010ad3aaae7a6e3fb1053273048249a4e100ca6dc8d96cf4656c9c85d0fea71814b98348bb13441c3c9e30c85df49a2e90cbc509d557e72ee8539623a948102edce83d2ce11ad23228cec1a812c095335601c82020a500b89000d3ef228cf3d822c496b433a00e2683e1d61248bf637795b9500d210e252d17989015eff6cc'),
	('two_approvals', 8, '3c717cd7-b993-454f-b610-69afaa5b3678', '\x28b52ffd60c9034d0b00f6d6431e6067f3036b86232d5c8bfa3adf91365b8820c84b92688a48db800800e05c3b003b003b00c89e7d0ac96321578f512a8a8335562ec69456e325b92d5c2960b89ccb1ec0fdc57f9971cf2a4a474399f317ae2312bf07673de95afdb087150a01048edd84c4e222b063264866e55cc6afce1038dd6328c01d88fdd5f8c5934ed099f877346855ba605204a28d6940bd320b97baa274dcb306f580ef8792d2b13a5ae1189ac63d665c30c05acdb5e65e4370a53fedaf7b9a9d8933047b00b7fee20726a1bd27367de317a794897bb678ae494436c6d60b0643d3a0c5457aad5b276f4421ab2176ea88086309494fada83cb9b59c5b08ee2fcc3cf499f3138d58b8decda9396b8bf993a8633f87507307200060113801ea0b9c0b823edde548ea260843b8d1e561895c43ba32282e07a32b01dc72c62300f911906e0170170900f4bb08f73c3613620b6967601d4c1a865b9040aa77ac721570a12a847828697c819964c5bb2933'),
	('two_approvals', 9, '3c717cd7-b993-454f-b610-69afaa5b3678', '\x28b52ffd609b0095080026d33b233089580713c0f142969185571d939212f580ce32ce6fce24add0079e01a8b1060686613000320030006ce13a87b15d0b2d313a6b81fe1e1d0fc7291f796fc92d27bcba9c8ede07e50acdbfb304e947d499b1b532c2954b24028f4925699fa9d07fa71c450bafee16162186f1e216530e07a8696b71205414a62d26aef6506ef42eaebebb94c64d631a7631c972d64ae25a8bc31176e52981e995e29095d429d7e989f703b85d9f68cee696ccd8bf43e864702f7c2864a5bf738d360ac5c2c2031006088182010280bf736fd7ab4b6eb481197a927a9a70693f2d99d2095efde09c1617b1350de392057713a5814c0b00481b2a0c04066533e4b64151c35c3c5d02fcea49824cb2932701f26eea0c'),
	('two_approvals', 11, '3c717cd7-b993-454f-b610-69afaa5b3678', '\x28b52ffd6071005d080016d33a22408758071b9e3621d296c6b9f842ee6730cea1292d8c76b01fe2bbc3dea8288a0b02300031002f004b7956f21c58c16529c90116d6c1a09807cf0ee31b0d7b4b6e39dff71d499472cb78768e18fdc69e11ae564e7cd56a9af191f3390b8e0aa6df364d087b4b69262a82baef192e3a3b279cac5d593a60eac819fbb937d859829ce2fbb51e66411421df57c83973d10e3f47db69c9944aefdba6a94dedfdd880e9f71d217fcf8a49a3c8bd61af72c61a1f4307f262421022ad9de584df739dd0fbaed56c9b5e30300b7ce0a22889e150cfb903515e722846a9032a456018be000182028081b373bbae010a005107867680111ad38a2454ad3520a435c105b3c291690330228428'),
	('rejected', 2, 'rejected', '\x28b52ffd600702250a0086943d205067ac03818717a445239e79b3952b490c8c991980e83eb04f39354c6666420d3300320034004c21b1a92ea796b282ccc1a528252631fe1d0a2c0ca5f3c47b3bdc8edca7378deed248d97fe703a29f4867469f870d4f6b30080c32f7c35001cf27c2e09d60b59fa51d66143125c3adbb4cc8bd3cc0f3ef3cf981fe3eb969749fbe4c0e688d4f6fada051036dbd43eea9fd3c45970c43054fbc3fedb00162a63eadce5edae139a17d7a8c312a5ba6a0c205c2105730a78ec288710b4429140204421429ee588cbdb703498326291ba187bff3a1361692e5b5f1488c359ac11c2b55161a70599b314884287246a29205701ccdb5e6941b0097bbdc67ee0017ed4dae1b6c8830942b83de7230b912802d673702bc6f80720b80ba4800a09f45b7e76199082b8a9dbc65f8b3815628402a72acca942717a042e82649669215efa6cc'),
	('rejected', 4, 'rejected', '\x28b52ffd606a001d0800a6d2382240895607a8466d42a22db19435d345eccfd4499fe794fd866d101450858c611806042d0030002d00ca5b5b6fcf25c9210002c2f5a528cbcc2ffab130affccae99cbc0f44e9574633ff71ac1fc957b45abf7052cb12d3358d47c6a91313458a7925341755419b931ded31f3174dd6ad87124e1b39e3bae607f321a7319c7c808680b714e2054e7e6fee1add66e529859c1313454cc478dd114e9dbcf1ddc9674cfa3ccd0b739533d6e8fe9af7c6741c4584320ce3cbf99cfc3a1de7745812131942089b72aaf094234bad045149e180182074c8521209f5fe010283038102337fdbd60a004c077c7660105a144513aad61e10d29ae08259e1c8b48117114214'),
	('rejected', 5, '952edcc9-d6d9-4536-90cf-aa6cc0986c9a', '\x28b52ffd607200a50700e650342150875607c0079394e037fce1195684a4701033338eda124c0976e981a3aaaaaa012b0028002b005031882849d9c2eedba18053e83467b477a3dd38efe80c93cf318ed36fd782459f81ae4bc6a889a3c460080b7616ed7c8ea1f6d301e5b72b6b7cdececa30f98eee58033af7e86b217253a5645726c212929a02cafcbca3efeea67a2a41458f4425ec502c118ec1ee3b1205815050b5a33e0ae5a383a19de06547d78d2e198743a3c106855440000884c5d662ca42daa13667c7a3c69de5ed0bd64771467bec4613cfc279f492db75130b0056143045cbf06703ad508054e45895294f2e4085d04d92cc242bde4d9901'),
	('rejected', 7, '952edcc9-d6d9-4536-90cf-aa6cc0986c9a', '\x28b52ffd603102650a00b6d74723406b9c0393c34cb6dafdb4181c4952120dc5bdec679522be6de3b75f2abb194651744d3b003b003d0008adf0eb0bb210629693850ba3acd214d630a2ce3ee52d6bbbfb6b3cfca2f406f796b8a5b85f8f22dd278ab1efced3a3dfb0ce0c9d931d5f8c4211ee0aab3d9f28d2189b5b6286defd2123835bf7910f9deece8f7b3981e5dd254791eed75b83142a4312b0a9260d9228238f352f71100732103e9203ccbd252a3af40deeb32576500ca9abb29f96584a6abf0e2184ca9621cf614482251a046b9005a140b888840341ec31f7646a81e5d7e20f9dd6254fea8a8b45555d60c0c080a0e0e0eedc078822ddc36c20f4e120c529793a04dcbda9a9a928c5462b83e409c5a6588baa729a25614c02b02cad69ad715ae2feb8a5f6fcaa020e00a92b92db25c28ee6aa5331972e17718dc7ba9d6c985a0687a2691de0424f1264924d370988775367'),
	('rejected', 8, '952edcc9-d6d9-4536-90cf-aa6cc0986c9a', '\x28b52ffd609600850800f6d33b205067ac03818717a445239e79c38a9090181933b36089fe839f345f185555550d3200300033006b575b23319a5a6eb5d598e58413b7fe1e05968df239e2bd9fed47c2a73b8ec2c591b2ffbe86431f91be8d42d0169e94c12070990735fc7de336dc819d7f9feb380a9fde1aa3ac4c21dc5497a296ae8a4c89cb29c709f33237a0959fce07c3d0b9182aba2d1086280553d45118ccb0401cc3b0b8dbd046053b9f083fa8217d2e147df04e00b5a1c57154cade7eb6d1bf1fa66cb63504422291ac04718601701c4d694d716dbdc7eda90d3d25d87b3f912ce811ef503f5b889aa950672ffdec9c117c3a33b332c8020a005c18301e9b21b20d6a191c8aa675800b3d49904936dd2420de4d9d01'),
	('rejected', 10, '952edcc9-d6d9-4536-90cf-aa6cc0986c9a', '\x28b52ffd606b00350800b692392230a75807332c9a10cbc8e9f4d87093f8621edc03707d5e33089e8c45f06061608c032f002f002d00d0e2982b8438a8d3824318140c01418b7ab93d479ae5855f1899953792a4fcc2e7e547907544f90b9df30d2ba66902913d8f3fc7a595334dcaf2422936e642aa95211a79f90d8573e7a583cb07c6b74c1d59bec45087950f67a04482614c566e7fce54eeb3f0524accca99266772bcec069756ded76ee53ba28c2275b33c617cf3b1b7a7fd11198cc573308ee3c3d8acfc1919cc8a50689433d939e754610aa1314f166551248a8270480cceb164612048697f80004101c08097bfba330a004c077c7660105a144513aad61e10d29ae08259e1c8b48117114214'),
	('delegating', 2, 'delegating', '\x28b52ffd601a02550a00f6d43e1f5047ac03632c4466a90d9a678c556d8934939939d86640db3f54c3646626d4350034003500ed5096e3b5e236a4ad64c0c86073083305717f8f0209c7d9fce0bd1bee66c2a333ccc28499b3ffce0783fe013a2f5b2b1b8e0c02212db1e4d5951d02a64705c2fb00dcae4937bcac019d0bf7c2842e8d40efc20cc7bf33e5eafc9d32c32c3c7a4239a0571e5d15c9088c35c78cf7c84db7ebd1f3b9b043f083f7da0d1b9c85ee115cda49374ca9038f7e14eae09614150b47302597505b2c8229c522580a85c2f3208543984ec9cadf7b030a0e8639fb60d8ae7f67c964335a54bb52716e2576186b15aeb51659baa51201159ec7700a49006bb1161b00a56b7f21ba09555608cdd5e0875cb3b932042e079a2bc1d9729723c0f70f646e015a170900f4abf2f63c30138185b1d3b70c8736100b0648458e5599f2e4825408c949949964c5bb2933'),
	('delegating', 6, 'delegating', '\x28b52ffd601b01c50a0036184923206baa0e68b88766ae2470770419a946e557d9152827d039346124d5012004000c40693e003c003f0009bdd0d9217e0fa32cadc997308764da3ba0d81605c108a4209b1c5e2e1c9674de82efc93d693cfba48b5e068aeb430fcf8c46df62e7686be5e96c49240212cb5a3d01af10b7abc33d39dac337281a716f742649725aaa16627978e63e3cc592b4f1ec8ddd121517db934f5b1076122117b7d1290fe2c7b143715ddfc0373ced74244afb8d75f8ae185dd1b8543b3d99a2aa7876e5700a33ed71f2401c9e83f6e0f6480eef3992c36b4c6388bb72b5c0d499823d9a8bde88030ac5755d07d2a46dda67ee2110f83a5981b6d315632e6ec1eaec02030803040705060187e7deae67bfae370940630f7a131ade58f04dedc9531551fb86bd614c1b1200350bdfec60476291a6f7ae680b6f9c20029b21df327483833b3685a1655530007ef7240b53a56ae6324bd3e4855514'),
	('delegating', 8, 'delegating', '\x28b52ffd609b00a50800c6d23a2340875807dbcf4c888ce5e43510640901cd73a9e033a7faf6c12fd770242be1300cf7062f002f0030002b36308a8e63586e8bad06ff1e190fc7291f796fc92d27bcba9c8c5e04ca159a7fe707a41f5167696b65c7559348047f67eebf536e34165e7de1c5c0b6e0e222b430065ed189cc5ab89a8b185afc505ef44657678c0d50631a6bb1ad730189831496b8a5593862d695a703a6570a7549327a256e70acd313ef0670bb3e8d399b5bb2b47f87d029712f7c1e8eed1a0a4542c2030e050701c40001c0dfb9252fbac00a9045fcbda7474f132eeda725533ac1ab3765356e166845c549dc8a3659abb00e00ed18228d636765338cdbc03406906313175ae2e912e0774fb28c2a573381595a212faca2'),
	('delegating', 13, 'delegating', '\x28b52ffd600f02b50d00861e59233069aa0e63506d31e2b61a646c5f488a2dad43942af7799135252184d76028292888034e004d0050004ec244419849462a6c233bb8872163a7f241eff3752636c89084b9857916a748652113950446e4898c6bf0ef327258d2f9c67b4fee49e3d72569a32351da7f6705a3df586768a789135f088240040964f2600c8e3d6b607b3483834733b86449f8e1d613530a5cbf9a3356b10ecda8176289e5441df19e10b727479296d2e69e0ceddf199542dc1b1dc62afecedc7faf2c491bbf9e3053e281c52470a13b90e3101f45419ac2ccb9033c12f8c0d694f606a21554addc334a10c46aaa2a591a933406d09a5b9c5b1887bc4beeba3d7d55edbd274513fbc6fbd493131454376e6da727d74ac5af1f0e76e0254d739e547e9d272ac52f263050601040f077eeeda9a9aaa66ade9111b87ebd23c95fe705ad0ac51ef13e4d1a4d5164e9485ea0920445cfa4d159e068514175133b2767d2a8e3bef1ce94b48bafaf0c1d005c2b80d97d90b703403b60885689d33a00848c26389015dd645b76b3eeea761d124d8cdd1ce48330803b4bba349c71c29c6c86da36141c9b68d1ead0080e70b127594415ab99c02cad8c175651'),
	('panel', 3, 'panel', '\x28b52ffd609b03250b009616431e6049f343e3cf77d47ee34368599b2cba4000446e866599211a08a820b8153a003b003b006b963a5bedb4f2e38c9b75744e8cb16334ad468f17ee24287c22c726c0fdc3ff40e49a358c96858120bf70fd20f19b60d6119d246eb006190c01abc5424acd1564bf55985172c139653fc83f7105c1eb9a83016e81ec4f8a3f1cd1898a20fc5b167ef4c1c2f5ea89b270ab1b46cb355b541ff8a6018e17558c2683392c8b62a83da702d662c7ec1e23b8d3bff6276b966d00891670056113e0267fb88182a8bd4676fde20faf55916b3671a32fb2340387c3b2b8d51442cb9f4ae96847749a3fa518b3d5de4cde94f959f334e5583afc4c7d82a9f4c275e56864dcd671f14557f4acd633f163011f0081cda5d04506a0b90366578be1007d8173412841e652e0223b23378abb052e784723e0fb041eb700a38b0400fa496f7b0a93099b62ac995bde391b3d8511a422c7aa4c7972a1293ca207e0d0b8996fc50b2b33'),
	('panel', 5, 'panel', '\x28b52ffd60da02ad0c00969b5224306bac0328a80a197910b3ae691390121ffd177cfbd9f06b3c6906f6154b090c0606aa044700460049008988f14a0c234b84b487b242aff475c62225698d4916064a0d438ca230b6aeb104390592a2bf470b0f47539e7a6fc92d27fc7a8c0b9f3867ff9d1d8f3eb5ce8cad951b5f8b421189051141d0211a961c230977e5a981e9d7623db25c479dae786780dbf5e196ccd8bf3fe864702f7c1a313e1da79538fa3b73ff9d728c0bbf2e41d8480b2548e384a2308e595a0e942b3419c55a54558230a7b02560595ce35c9370c97bc44db7eb57b5a8de001e8bf0778e939e52bc57eabdb6e4c6c4a0cb70693f2d99d2097e9db926252086454b83108cb50601378b45555548c2e2f6ec2fc52592f72a9961f6d393432e9c7ad3d7070812080a100c0e04fecefdaabad3001e8bd0abf070877a779c75c7d1d8ae77de1d6eac74a8bff7e4e869cab9d01b1a00350bdfec60c7c444960bd9abf5a202915f3bc494612e39af3acbbc54ed562f8d119ab784d44016751dfb6e43a7c1831c6bc2d0b22a1800bf7b9285a952357399a569f1c22a0a'),
	('panel', 7, 'panel', '\x28b52ffd608f0085080066123a233089580713c45e400f32f0aa835252a20ed059c6f9cd99842db04f747f205c464414182e0030002e00cd533632c5910a2fd976b97b5c401ce9fcc3bd27f7a4f0ea932e7a152a4b8fde9d1b8efe439d132b49ccb86a87438b38eddd2b47d1c2ab2f8e7c4c6b58e2bce7f12213d66c5ced619cc6e4c248a8b2a2575efd4992c5304f2e3036ec590e88c3b271a2704b3c2570bd42a8473cb771f5cad2f4833b02dc96a088d29e9cd8bb3b2a4d702f846a83b12ddd9d3b08c4c2c2050c07860103828280bb734f5634404f8d9e28dcda504fae7582575fad91cf635664cd43d66a1c04eec390f8600b0d00710c5d3552631030249ba1da068e31006c288367963d79e8d45e809ca04980bc9b3a03'),
	('panel', 9, 'panel', '\x28b52ffd60910095080086523a2350873807403f5e7aa7c9c0a9a2952b4b6b292c0cd00acc59dbee17efe5e4613233270c2e002f002f008da12d6bdc947dde8b9876f7e780f8c9f8887b47ee28f7eb513a5a11265391bc3b4f907e649d194a51fcf87a148a67eebb4f9624ddafc3dd063532288c9fc3a1711a863d6f61850d2bcc531834b9d10abf0e9dc669cee1290399d966030f93bc689da43174583170535c1df0fc5aac4b1c75a2aa2bdc0d569b8224299b3b3243ef0e9992c1ad0b4d0f6dea2e8b4542c20310050881c40001c0ddb92337bac00a104ddcbdaba92bc9abb3a18e3c67b55f5f1c069fa8591ec3a26459584b56030e00e318410662a9eb806c1b48c6006dace1424b3c5d02fcee499651e56a26304b2be4855514'),
	('panel', 12, 'panel', '\x28b52ffd60f702550d00c65d5823204b5607888d5721ff1299060704d408fc1155c1c400829ef8103e3d4185099000a80b4e004d004d0049827808656926c79142f0a14cc712594ee848bddd31ef9814c45b922839ca318c321d4f3924e468a8c351eff09322e2a9d263f04db969956f9f33ca68d6da87676bd1c7da3911efe5ea0d411c2712c24dca221d9c5b98838c8d729824f90e0c538f0f84fbf2b5c0f60d6a9f4ca375af3bf00a32f68db82927e2e117b626b8a38caa39a39e57a4783a3c731fdef29c51be9d9292a1a2841c0b37014a92b8a70028ca63de639a87c04fdc36f67dcba0ec9413da588c453c3060cfebb2356855f425b9810dc8aa625fc798b5221c9e67b5c71cf88bc1dfa65c5d091b5946db5153b6f6926f776fa19a109465994bdc8c5dfbcd218773f097b242eda82f8b2a8ec1ebed02030803040705060187e77e962df04fd3ab56f10f06ff3cedcf225a7fe01fae227db0c3f765f55569557464b07ca5ea10a7415916190035cbdd1460c6c4b4960ba357b3280808aa0a3697e4579d11fcd2b05b1d344652de92540301d475c0bb0d98060772ac0943cbaa6000fcee4916a64ad5cc6596a6c70bab28'),
	('output_hook', 1, 'output_hook', '\x28b52ffd607c00b5070026d1341f50855807934365b928f418ee9b842c192266669ab0251b0f811e38aaaaaa1a2b002b002c004a4958c3b4c530acf6ee4dc0e3064657b877c41dc17d3a04e93e08c2be3b1f127d453a3f2a251b9e108120113edcba2f162024bc9e879ef0ee1c59cebb478620dda7bfc88456e7e92bb002878230469383176bcc49021ce3dca72bccd1b5ce2ab3ca68eb2c063b126530882a439b631744a9963c111c9f0602f7c26acbd7113f9a0883c162b1946559cb0250aa29ad294b43dc1beea82d9f1687cfdd139127e20a77d9111be613f56935f6eb280b005970307fcbb06803668103a9c8b12a539e5c980a213a49359300f16e2a0a'),
	('output_hook', 3, 'output_hook', '\x28b52ffd60e402750c00365b5123206baa0e40d08790bec69e6f081242edda2c2d25c41b8ce39751a5b378a90a3000b05645004600470089839ea73c0f37e95056f4466787905ba42d9cbc163184c0054246b8f13e48c228728f87160e4393ba15df143735e5d9a769a533cdd98fe74643df6267696b65c659c230011222ad75e54a81e959829d72adcec427c8edea70532cede31be894b8573a94314d4e4fd5460c3d9e13e654385d35ba9a8fa73c4d2bcfae2014c4b120eed9e460c53d17256d0989eb6aca5bdce1005a7bcb7b0b7c483cc44db7ebd995b83ea5c7f334e92d26be5af1b5296654125db9b49da698d24a9e7d71d12a3292fbc876783282077724edf020db0e0b1d0189c4755df048a6edd967c983487ca53861b6d355835adc8ad5d905061006080e0a0c021ecffdeb7a33a55e05c31b2bbe69d89b0663bbbe896f98b154633d9e9a8bde05caf5990886051900350bdfec00c7c46c960bdeabeda202b95f3bf894f1e13bd8a9e955bda29796df6adb31920297c83324989975306f189ac1016fe85bd506805f3d4908483d9d648b775351'),
	('output_hook', 5, 'output_hook', '\x28b52ffd6096006d08005692392320a9580713714cc81a3bd3385e4296c84202bf868d0cf612bfe48ca909100c020882452e002f002f000f63cd615eb35699a72defee1103e228c24bdc1b72c3b8578791d19a2079be78778644fa127556e89cfcb8620844909ee2dd253b1cba57670556581ea63d6d1666cd6952b39ea645cf61eff15a48f2a255baba81ad4552b66b3debacb68a46cb1a98b57af284c0f22aa12e794e47b837567b428e189b1bb242ef1e9151c1ad0b49c8437bde9d1b312ea09e0289c4647281c3c161c080a020e0eedc90170d1015775f950d356429a7bdfad324652badbe5d8ab39241694bb394c7e80a0d00741818334088120c0a39e87e8c610c801afae29911e0574f126812793ac926efa6a2'),
	('output_hook', 10, 'output_hook', '\x28b52ffd60ea04250e00e6dc5523206baa0e63cb43463eeade4de88584da29063d066704b8996fd73f9d978a0404042c1c4b004b004a008dd350cad294064e0e334dbc3c8972a2973a7bd39a8348e083783cb567412608db63f69960833cf89cbb4385c470ca37dc5b72cbf9ce1ee33e29ced977674643bfc1ced5d6ca8bb306820287065196c394ec725888bc275996ae6c29303d8bd82957eb907bc2dbae12b7e46aefde4067c5bd4fa28b18a58ed6520cefce097326a4b6186dcdbb538e71dfd9190483405ad24cab20cc048ed31e277187dc74bb9e5dd175c9893e6675b88e56657ac8a968eb31031f1163b15da123ce8970778e93be01b9d7867b6dc90baba2fb96b6d49229b5ded95b432df3a8b7d35b0ecea39e51745d17a2c4edd9672d51dcabe484d9525b0ca978c35967171840182038283008b83bf7769553d1bb40b94e1349a064e9919c68ec7dcceaeedb91e16299767520165d574b1c46690096c569012620408264286507d46d371b308c58d1723957079c6d86a73dc0978150205e069cdf046ec9de168dbae634a84d21edab69904ec4d5d486586082381b3841c0973215bf5c0d3dd4fcd2b60349814fe4a90433838379c0d03407bcdfb76603f3ab998420f574c816efa6a2'),
	('listening', 6, '8618d929-f7a8-417f-864b-ff74e08eb46f', '\x28b52ffd6091006d0800a6123a223069aa0e03ca2e4fdcb6b223fbe1269c523bea205361000d0c2c882582631d0c0cc32e0030002f00edb5c3c6816fcb610423c6ce72822ee9b4c379e777d2e8e549a77d0bf514a4763ea3b1762c5f7a14f58557733804f34b4d0a3bd72b142f7ab935cfc33487d199455964735a640db2e4904526491ea83eb12ff232d3daf23c29cf1ca5912c0853d882c0c834513e5aea95c2ab1762b99eaa7c704e886f294841e97ee7a567e746a5d2f745a832166f293b5f9a5308c4e3e101038281e0a0c040c0cedff9c402c8573b6fc5d88ac65717daf95aabe8e5b380a6b4e839524990044a8828ec2d010c00e718f60b0e86643354dbc02f06000d67f1cc08f0ab270934892c9c6493775351'),
	('listening', 8, '8618d929-f7a8-417f-864b-ff74e08eb46f', '\x28b52ffd6004003d0600a28e2d2240699d03d1ac97df295647b8888964eb750b88af56cb6a2fb79fa0e0276318860101cfe3c3e9397d6a92d4c938f934fc656009831af312e440dc7347b29a72ac642987d3e5a0efd052af121e9d0e102028001870e36f5bca69058ce0978aa46b8b9b58f8182b753e8d86e317569326a443d80cd4e9036deefd50e357525370fa80402ccba0a85b0bf21c84ac2fa6bc31a60c94e862dcf84566388d177ee1a44eefa28af10b2337fe6261cd485fd128ea084ee6380104006c6a3c87cee8c4b5de548428'),
	('killed_after_answer', 1, 'killed_after_answer', '\x28b52ffd609400dd07008611361f506558076360b8d62ab173c418afd96a8a3133030cabbe0b1f7cc36466c6d42c002b002e008f618f1dcc26818a8fbd3d161c47675ed1de937b3af0e8522e74d271faed2c90e82bd0b9d95af970840c0601bdd0d1813ad7516e665d64290b86b733e5fabc9db2940b8fee2807f43247479865154541a616b34de202030f3cfa0105092b980822928c9490c5d8b494f194b218ebc524adf7baf283607a4418b41be076753db9d904751a0e04c262910e8528a600286ab1b5d8b290f6c84db7ebd1e24ef3f604e50771457bedc987a7a17b0497b6ebc994060b006150300feb60d5300c030552bd6395ab3cb9b0154285dacc4cb2e2dd9419'),
	('killed', 1, 'killed', '\x28b52ffd606d009d0700d610341f6035d60101f10b91185ae8d5a1ca2d2506a82078fbc02eb177a7b22208022e2a002a002b006c8fa59a02e15bedeeafb0f0739a2bdcbbe16e9c3d7a8cba4b749cbe3b0f24fa0a7466744e3e1c0906838c26a4c370eb2ef2718c05c3dd59f27cee2e3946dda32f92055ae1d10590415549bd97a494d2260b6101ddb094cf1e1d1e093e6e6d2d2b03794c31025697b1d2a118db12abd6564f7e102c8f080377c36acfa51b0e04c262b1543b94c200d8421204491444e0feb8a5f63c5adc61ee9e90fc20ae709fddf0e161a41eadca5e020b0054643075cb706703a9908154e45895294f2e3885504d82cc242bde4d9901'),
	('killed', 2, 'killed', '\x28b52ffd60970095080096533b206035d601d1183641b43068650d44d9b2a0888e22acffa4159b7c2f230000e102310031003200cca96d4854b620475b47e0c84e71fc776860183ece15efed703bcf3e5d4a5d463e4fff9d13037d453a370a418c785a02413381d086fece90a5341cfe3e594adda71f3189bad48250514aa955984b9245d86a4b8c90356672a1353e5d4162435c54348d2d2fc3c1643108abcc600a598c6d8a576bac218e02783e0dd22743d105ef87d5861829f5799adbe146ff3e309f865b970983c1627138b5dad10012e614e794c51def907b2eee1804faefad05812bdea17618113553576733edf09cd13e3d222a426e010c00e221868b62476d19926d2017032c6343d1b40e70a127093489949a648b775351'),
	('killed', 3, 'killed', '\x28b52ffd60890075080086523a233089560713c00caa794b13fa0ccb6cdf6c6248f37fc481fd77dffd5e3f0f9e14140a062e0030002e009035cbd0a253f064c738febb7c1c96953ef2de949bd6f8745a9f860996afa2fe9d1f907e249d17f05e763c2d042210f434fe6e1982607cba612e132a4a9192514aa9c830b72c7131a535734ad61ccb8c86f3e9cc9a6db9c940e6546c6b060953ab496253acb4c6fa7284c0f629916ef94647bc3722eceb40b53637e505fc3bc4d605378c8e7d3860dfbfb3e489c4c2c2050e07870103828280bf73536634007d14faef1d3d3aaa11da769ab2b5517cfa5c6a4a6e8d4556122797265144c8020c00e218c145b1a3b60cc936908b0194612f9e19017ef52481269152936cf26e2a0a'),
	('delegating', 3, 'delegating', '\x28b52ffd6097008d0800e6123b233089580713c45e400f32f0aa885252a21ed059c6f9cd99644dc135243b142e23220a0c3000300030006c691885b1c4b5d6224bc7d6dfe3c2e148e71fef3db92785579f74d1ab50597ae8dfb9e1e83fd4195a4962c6d54220028b5e88238e7faf1c450bafbe924569ccc31c3316b7191a5b14181bd89c819bc7e09cca8a5e7975d9c8a6b4b876e5e35c09439a276148b3b48525b396784ae07a9550af2c4d47bc23c06dc989286deec9d0fedd5129c4bdd0a90dc6b6f477866689c4c2c2050e07870103828280bf734f563400572af9f97b4f8d9e28dcda4e4fae7582576792c5705b9e151387344b2eb2360c00ee18188c03c6643364db403006200d72f17409f0ab27093489b49c6493775351'),
	('delegating', 5, 'delegating', '\x28b52ffd607b02750b001657441f6047ac03d1a2117bb3167aaa08b244c20b2200e2065970cbfdb6b3340802d33a003b003c00bc3c7d352ba263713da9ac8268260d59308eccbda515d6879704494ba7f901be365d1b273e7d4e8ec9749c7af83630d41fd29be1e7e9c2533b8e4fc803fd802f885c9fa436cdf0e10dd461ba724c68330d4165a667cbc3d39e93e3d3995ac43aa519dd9ae42db62d22ca17d728fa298591d01ea80104bcec4ab93e4fd11b8081051a3af801fea94d17208672645a93da34a5507cba53ccf52e854965101e5b98c05835c2535423bcb5ab976ef569e8a0690812454e19cb1681efe9d01f0ef827d1c29c499d102fbdf453d6156bc9d756c95d4f2d7115ce68627104377724248a9658b66f05b4f6f6bd355e2100d60b847a3d38293450222407378370bb29b8719cd4f5a2ea06ab4b06003772dff12e7135396a68062880f72201807e92ea9e4267028471eca46c866f1b2846066b1c60c2953d01f0948e9a69421b6b8cb096938078377506'),
	('delegating', 7, 'delegating', '\x28b52ffd60a700cd0800b6d33b214067aa0e73d0448c3aab2e90fe0b09198d3548c79d0646a3205c1f2185555180093100300033000cb26d4de1f21ec830c832d3a5ecdd1d1a1a8691bcc2bd25b78cded563dcd7c428eabb3322d157a833b492c487ab361804dcfb1ac4615bba3b73df7d728cfbae9eb02a8fe94b1a74120561850c54749fb2f6b0a3dc4c2ef43e575f8b1187296c050763347dd6d03d96d19c63192d59127e78b5c41301cf2b823a240dbd104786d2f481fbc0db969a18378a9a5b32b4774fcc080a04c262b1583b3460adb6b4b6300d7187dc73f105905881bbf7160aae70975af26182e6be9dddb4e439a777757628e3257114060e00f7214c1ac7ceca6618b781690c20c7265cb45a3482035cec499651e56a26304b2be2855514'),
	('delegating', 10, 'delegating', '\x28b52ffd600b03650d00069e5823206baa0e20cb8790beeedea7c3324b3df38be40a9413680648c41849ff4b24202060e14d004d004e0053a20524eca6660a702bb9e5519c701c5156e8a5cebe8da1a806d9b66e5926465ee2350b33bd750c270a27879f16114f53de826fc92da774f618578ae29c7d786e3cf42d76566cadcc386b1c270937210de2396a116e1105f1128882788d694cb1d2952b06a66710bb422e7a151c79aad51df80569bb46dc92157bf8073a15dc2b458c18a38ed5523c1d9eb90f4f39c695ceded805488b93da0b0c8328cd0128ca63de639a97c04fdc74bb9e5dd075c90a7d28c7c3221cb06355991e722eba92d8810fa8c1d8aece11e74c383cc7496f39f0d582af2d995129e84a4b3b6ac99456d2d917c42dccb410745d57732d6ecf3e6b09d21a7c95bc303beaaa2117b76075f6018204820204830381c373ffba14f8a7653519fbc7827f1ef6e7611b7fe01f66ac7cacc377d5e86acab9e86da05c1313491c065d970b190035cbdd1460c6c408970bb957b33e0808d40a36abfa579dd2fed2005c1d4846d2e012f9c60163b319f26d403738b86353185a560503e0774fb23055aa662eb3342d5e584501'),
	('panel', 6, 'panel', '\x28b52ffd609d0095080056933a1f5065580763607821a33e7496d9a068251a889969b7edb05f087cc36466c6d43100310031007229b7bc20b252216d229c26dbe4efd2b0b06c982bde9be1669a78744a372eb469faef8c48f415e84c58c7e1c3d112080288c3b6f3776e837cf6ef9529dd78f4a44da8b0a58e061de4641e6aad4ccc298da9992873a95ce89d4777c7911405ce2406ab19719d32248ccc683c191f08b7c38f00d7a3013a65661147afec3c17bc07c46d67a1749ba61926ecdf13b521706f5c6a83c162b15a6b48a20094628db1e618f22eb9eba2b73070c5bbd30c1f1e428d5b7b69866b7de2d1135bd3412549b5a091520d007808016c65c72860483643b50d1c6380d9a8413497f7e4b6537b0172822601f16eea0c'),
	('panel', 8, 'panel', '\x28b52ffd609f00bd080096533b215067ac034131bc202d0c9a7fb3952b090a46e9aa816297d47888f942465455d5033100300033002ab2dab50b71cb1cbb63150819e5fe0e0916868f73c57b3bdcceb34f97527791cfd37f6744a2af48e74621880f4fae5008dcba0be2a00dfd9db9ff3e594adda7c75d1795410ec60a81b0da524c81096b5c7c2878b065f2406b7c7a6cabb946801acc4aa0628c9124cc19ab8a3220b3cd701c1b1f0837c49101cf2743ba64471150f4c27bc16a438b94fa3ccded70a37f4fcca70906c362c19a724da900a59a6bcd290d7987dc737106905081bfb70e1c5cf10eb5c387a899caabb3977678ce689f9e3416950e00e321860cc452d701d936908c01da58838b568b4670808b3dc932aa5ccd04666945bcb08a02'),
	('panel', 10, 'panel', '\x28b52ffd6089003d08002652392340893807c8502bbf43e3f21a68b3896ca56fc87d265a39dfb6fbad40d39b770cc3eb022f002e002d008e4a4b83d8d39ac8b0686789115d9aa421ce2bbf72825e96136375619e7a939def78ac21cb5728453dc14b312010010e3bcf371a0abd1ccf1a4751e6ca5953a6ef6d61ac3d2c2e8d1aa016cd2f56a39799273ed69c46791ef4ce44a5095093480fb6e4796c570c5fea95c2a75762799eaa8c704680ba54747985daf93127c55761349721556ae7372e358944246281c3c161c080a020c0ce5f5dcacbf28b05d8cab1d504756eb4f27356d0cb4b7322f4d82235ce4b96c57912a8010b003d23b50501d3b1198e6d2017032843b100dc3df502e4044d02e5ddd419'),
	('panel', 15, 'panel', '\x28b52ffd6000028d0d00f65d57223069aa0e63506d3112bb4a5650af909019bf02942af779b1dcf7fdf31a0c250505714c004c004f004e922ccda2300e4478e3c286020d26aa7cd01bcf9ec45dc5385aa2ecc61613761206d908e1be6824cb717738450ce9fcc2bd27f7a4efec52ee8b24a57d77a614fd053b1fb6aa1871961ccf13d2824085910c08c234c35b473140e93586c6b161e3e0aed852e07a065db114bbe4b95465fd714f78db5524e552dadc930f7b7745a507ee7d9162a9bb33f7dd2b4bb9efecf1bd16573a0c8603c8e1180c949ad1405e8cd7a093484d6a4d8a4ffae269caaa957b4ecaf130e8ba1aa32d48530014a5694dd39ce67087dc75bb3abb18f79e1645ec17ee554f465887bafcb676d4936bb5ded99186894e10749e149e9d2b2adfd92230506010407077eeed0aba2ee882de8f11b89ebd27c867e704ad14b57fdcab49a76a7a0c23c80b54cac314277dd1024f89eb5017b1b38a269dfab1253771f675920d1e00572b80d47df0b6033b7380d75649d2de00848c263890153d645b76b3eed6761d124dc4cd15384cca1d2e079c5ccda52b86b7a82bded136d41a6b68d1ead0080e70b127594415ab99c02cad8c175651'),
	('input_hook', 2, 'input_hook', '\x28b52ffd20ed050600220e2d22304b550702af26e4d0109f541372c5392670ece07b081b7f3535811c160b0a0a8a0a4d739ea6fc9eeb94e217c16cb3f8a3c09744e6986478b09528c762317138089563c5251f406b5db96a60fafd00c1018280c19773bfaedf2fcc09395d513272383eda4e4f4c6915bfcde201531a0586243da81afda0842fe74a7a0edf3f09253a261bc28f83eb718c1f439ae308db0357c25f2ea32b98e53d714f337edf544529f7147d39530f7dc59e155eadccf04518260200733a8f305f410a'),
	('output_hook', 4, 'output_hook', '\x28b52ffd60a400ad0800c6d33b206035d601410f9b205a34a2fe85857c2951c0250996516ef9866e2b2300807301310032003300ebad5b6d8fb1e65444d6aa7aed88875f02145ee473057c3fdc8fdca73b8eaee248d9876744a2af48e74621880f4f6b3008d0e1d9206541e908d1913cfc64c7d17d3a4b58723cd5a22207b3e61a83ac87b4253a1623af5526175a99a70bd83a1865bb02865b4660b403594654ba0c5d8e15a8b51ae24880e713217d32147d006f586d48711c95b2b91f6ef4f089291b6e5d65220eda0104c26291b80451aa01ace59e734fe014fcc23d1797cde15b0b0357c043fdf0216aa6aece56fae139a37dfa6b8cb26556e3ae0c00ec214c18d20eca3ae8368c610ca01a1d94a675800b3d49a049e4e9245bbc9b8a02'),
	('output_hook', 12, 'output_hook', '\x28b52ffd20eaed0500f24d2c22404b9d03d9cb48b879eedd4111272f8b5b277a3d065d0968bb646c75c5102ec3181310747e70fa3a4ba8d82f843d0b7a38a3384dd6ad4adb8c655d632807d20c896933743ab661adb5e4c9c0f1eb04050708030677cead2dbfae006122ea59f58411afc68efa718c73bfa0870bc887a024004c24dc394f85367c7ddda4baa8c49a5b90646218378814e018971c8c5985ef7ca2be789cf7e37e70bfded58c91fb5177ce95437fb1ce08959217be187b9e02007e3adf43573003'),
	('listening', 1, 'listening', '\x28b52ffd607600ad07000691341f6035d60101f14b92316c3c2f864c48080cd8a2e8ba4fd892acf6320200102e2b002a002c008d51c6320a2286e1fe1e09cb46481ef1de725b42f0e9cfa3707920a8ffbe03873e227d1d9d730b4f8740100c39db0a177624416e4fc2f3f7e59dd1df799f47e1d317de80d6e6e92d710e49966916618bc5a634a802cc117cfaaaa3add6a8129751184c648aa594156a295630104960dca6e74686e5a781e05d006acfa5e53a7a08834122b19ce25c920030d694d614d78ef7b8cddaf32971c8f9fb8137321cf13e5b6e2172589fa0722f2d370b00576c307bcb306803afb08154e45895294f2e4485109ce49b4956bc9b3203'),
	('listening', 3, 'listening', '\x28b52ffd600400350600a24e2d22406b9c03c865265b8d2eb3bf68696509b565c612e0970d0637927088bf19c3300c084de3378919fd27456a5c0c360f5f258995783280ad03727098832c9508442d85401c550094fdd9f769e1cee80102830381022ffee63ea3190d6adf0745d774bbd876e72635368f87ddb74d922ea2b796086a7482a6c3fe67f1a728198c568f52ce9cfc93cad284b12457a2502c95a882d083e2c50cb28359bceddb24357a1b9373df0679f11b0d6b07fa8c7cef0a46c5300104006c6a3c87cee8c4b5de548428'),
	('listening', 4, '8618d929-f7a8-417f-864b-ff74e08eb46f', '\x28b52ffd607600ad07000691341f6035d60101f14b92316c3c2f864c48080c098294cb2f7e896da7b22208022e2b002a002c008d51c6320a1e86e1fe1e09cb46481ef1de725b42f0e9cfa3707920a8ffbe03873e227d1d9d730b4f4c51020c39db0a177624416e4fc2f3f7e59dd1df799f47e1d317de80d6e6e90d71ee409669f6608bc59634a802cc117cfa2a415badd1242ea33098c8144b292bd452ac60e081c0b84dcf8d0ccb4f03e55d006acfa5e53a7a08834122b15ce21c820030d692d612d704ef719bb5e753e290f3f7036f6438e27db6dc42e4b03e41e55e5a6e0b00576c307bcb306803afb08154e45895294f2e4485109ce49b4956bc9b3203'),
	('listening', 5, '8618d929-f7a8-417f-864b-ff74e08eb46f', '\x28b52ffd609f00950800b6133b205067ac03814d0821daac9a3f02419648142433b381c8045c233b9fb0989999353100300033004941929774955ba23456c5ad69cd3afb3b30fc9e78057b47eef8b8a343b88e81cfd367678182be029d9d9d9311478b4008dbf3ececc443e49e077876c910ae3bba26cbb2126e0d2f85a8a78abaa42d1ddc925bc7b130920dbdcdd197aa5af63d0ec8611ced350349ab8c84246534b712f7b8e9c9890196470574c93371027b80db9e0c84fb3ccd1dd9d9b317c8c7e15ec748014485c262a1342d9a16c052aaa82a8b0ed81fb75cfcb13c7baf81e00af6d991110947ae5bd94c479632e18ece69a08836abbc0c00e921cc17dc0ec966a8b6815f0c201a1790e672800b3d49a04964e1245bbc9b8a02'),
	('killed_after_answer', 3, 'killed_after_answer', '\x28b52ffd20ecfd050012ce2c22404b9d035997996c2b3e157db415adb94fd5ff8549a1034b1abd0c01fc640cc330208e738ed45ecf939ae0b535ea3cfc80096304b26457335a5b8bf19a430c08412c8683963507413db95a6079bdc040814100c19973bf9ed74b6e98f13d923b7acff23449090fc327fbe9c85256f0ea3c1c2001a5c4c19973353d86ebd96a8ab211741cacb864dd8a12055936592b7abb0e71e62b7dd130efc81d29787d2b2a29b9a374e6ac70e82ff48cf0e664852b6b9a0200be3a0567ae1005'),
	('killed_after_answer', 5, 'e1ab120c-d589-4ab3-a5ac-7cf0f0a1eb43', '\x28b52ffd604a02750a0056d53f205067ab03237040a18d0903c30c826acb6aa3aa1ad0e4d8fc74a986c9cc4ca8013600360036006ed752b229c66d8de9643c5a6c84635341cdd8fe3e05204faafce0bd156e85ca9f27c94a9850da7f678244ffe09c915d1646fc2883212cc65e9829e0fa7330bc0fc8ed05b6c2c8262a45b857c26ab0280b2bf7b1707292080cfc9d2b2fccdf2b27c9ca9fc3ca01bdc7cfd111ac3986de2777dd5e7e9a538499821fbc2fad308241eafec8ad0d5be15a19f973822c18aca4519828152921576c62aa886ab982c569a48743d32c875833d87a6f85a1883d09a59d5882bfb39bcb226246cd6d8a8d59c5188f4daaa9b87ba8653887a6490485545b004bb1c6021b00b95b9fdadd046708a776bd603523db95817339a85d09049733a102a84d81ed164079910040bfcb72cf233421c2a0761ed6c1aa6118060aa47ac72a577972612b840ab5999964c5bb2933'),
	('killed_after_answer', 7, 'e1ab120c-d589-4ab3-a5ac-7cf0f0a1eb43', '\x28b52ffd607500850800b6933c223069aa0e5320fd421668fb4236966ec2d055d02c640e272cb020edb5d4888c88140e3200330030008b82347f9172700e81086ca203634d124144e16e86d10da779e557cee7e59d284abf32baf953c2bab1fc84abf50aafc571028c2949898890f3418cc7c5a9d753554af34a6a2a6a823a2f27b8c9cd573859b79e423885e48cfb9c1bcda724b7f0f272c61c028c2a1d44bf0807c14b523c80fe1c5d68e529a59ed753554ff578df0d4ebdbc11decb5f4c3a4dce4e739533d6f80e21f8cfe3cb09bdfc3aa5e7c538eba98cbcc5f0e419165860076385e6708c498e28519a8389a0813151142040500030e0e6afdbea65fa090057079276804cb417aa261810d29ae08259e1c8b48117114214'),
	('killed_after_answer', 9, '0573c3a2-81ed-4d3b-a0c9-8d885bfed6bd', '\x28b52ffd604a027d0a00561540205067ab03237040a18d0991650641b565b551550d68b2dcf6f5a986c9cc4ca8013600360037006d8f4345a616b335648b10619011904d052521bbbb14782ca9f203f756b8151a7f3ee7c63729edbb3341a27f70cec92e0b237e98c1100bc25e9829e0fa7330b80fc4ede5b5c2c9262a4db837be6ab028fb2a37b24ff29c020377e7ca0b73f7ca736efcf9ab1cd08bfc1c21018bb585dc2577dd5e7e9ad38499821fb82fad308249eafec4adfd5ae15a99f873422c18aca25190281529a1566c5aaa80ea68c582d248018743d31c0d2d66acc3bd158622f64c4a3bb10477e7267741c48c58db0419b38210229b1453701751cd700e4d93080a2976001c6ab1151b00b95b9fdadd046708a776bd603523db95817339a85d09049733a102a84d81ed164079910040bfcb72cf233421c2a0761ed6c1aa6118060aa47ac72a577972612b840ab5999964c5bb2933'),
	('killed_after_answer', 11, '0573c3a2-81ed-4d3b-a0c9-8d885bfed6bd', '\x28b52ffd60b0009d0800a6933b1f50655807634c988825ff5a9f125db3d5146366061856bcfbe87c87626666d631003200320092ad4d6a5b8a6d51202bc990e3e0bb4bc263f93857b8b7c3ed3cf1e8736e7cf379faee2c90e82bd0b9d95ad97094924010ce3ecacdec933c27a17077ca736e3c7a62964d9215db62dc16914b844c83ed6056294bc2f62807f432474f5a929229498a018bb18a2d03ae6431189488621076e5c300d3a3413d5ce05e88dbf5cdb9cfd3dc0e377bf7047d1aee8d8f322520eece94113583c16291200ba21c094059ac31d61696dc2537ddae470b857b6d870d87866e5cdaaf1da6f4108f7e4405e115114526652895020c00682830369b21df06d1b8200e05b6b81a35ad035ce849c24c125f28b2c7bba928'),
	('killed', 4, 'killed', '\x28b52ffd6097008d080096133b1f4085aa0e4b3297cfd2626ced434e163b635514b888208b4d5e1a312a8ae2823100310032006bd931d6569b4679cd7273acc6db1c3e12188e1174057c43dc50b4579752979151d487e743a2af50e74725890d572d1008f360d0960ecf91a524140e3f594addab1f8e73942d16a3b2d65aabb4c4b9451a7b8be3c4f698c98356e7eaef78db98b24daf2d3323896e319ad566b4852cc6bec5ecbdd6124f013caf04ea93a5e901f8c26a4b8c941a45cd0df1a3874fcce8e1d6650202c162c10ed790f6005c4b94245196e4808fdc73718880e8c3b70e1057c04b0db1617aa6aece661ae239a7bdba832c27f20b0c00e221868b62c7633324db402e0658c686a2691de0424f1268122935c916efa6a2'),
	('killed', 5, 'killed', '\x28b52ffd6089006d080086123a2330a956073328f6f2e4d6a23ff44a4ae28ccd80479f93212453be5a06773878525028182e002f002f00fb20641a5c8606c578e1dda3d370a4f313f79edc93eed32775fa25548620bd3b4724fd493a371e0431e469592c02cfe33cee5ef979de3edd2017f9965a31324a29b50c432ccb1ed86a0929236b4d65473ff9f46668cb16b3502d2f6bb10a538784b24df16a8d35c41102d727467a6528fac2fdb1afa1e6a1b4b92737dedd259536b8df363502790ddd9d23070cc6c2c20514078a0103828280bb734f7634c07414faee1d453aa2fb6a373db9d6689f2e0f4a466e8d2d2f0511978402f7b10c00e218c145b1e3b119926d20170328c35e3c3302fcea49024d22a526d9e4dd5414'),
	('killed', 7, 'killed', '\x28b52ffd602d02a509006656421f4067660793b173341685730d1b5217a1c9388a3234981e6fe247980cc30040380038003a00e66bf56cf5126a24aa249f6c66a0969094d471bdcee1e7e1e0599327e06fc237a9f2e6944679d05aefe199e0e03e61ce86a8283c70d30884b55e4ed8100f7f60ab816f9487bd07a512f03c3c4fa6f4207078cb94467973d4ac633a694ee39c73a4b11c6352add45ef75cedb01c70633f576ec20308838d32da7bdc84ad45c89bb73a3db9b52539156eb2572032ae621df50ad90ea7d6d6551851c0f6a6606e59419c002f20e3550e4a6385c2b2a477d844ddf231651ce4a8868cb74eec461c337a4e04317604535816c5907aac01b0e50ce78ce710fce46be3556e96cbc3d7008327600e002014c000f5a532f780173a8cc86688b6815e10f08c0d47d33ac0c59e65d9245e6a1210efa6ce'),
	('killed', 9, 'killed', '\x28b52ffd6023027d0900e6544022404bab036b66af5bb557cd58a3646efef88e36b442e4b3f6ccb34d88de215c8631263600340035004f21bcc4a5e493dc12c4a945a99512ccd2e16743d9499b43c077b3dd5079f486363a3ad475167af86578e843a02f233ace2e1c250a458ced2895da0d8732ec3cfcce659886c2e1eb324c944747b8715449cd99a494924c58a235b998728f7932a7d44de8c847678c27afb53ef2e8bc12cf758ec9554762b6772c32b283a5f50ee9d22ae7583bfb346c3d5aa0d7759e2be015646c476128ed6d96110fff50698b8930cbd7569296b41c923c9622f3926809cfb9206d9f022d22222e308030407050601070f8edd8ced19b4d680009d00f433f54c6da4a371b0f00e016b000f589947b9ed06079a1c1886c86681be80501ceb017cf8c00bf7b96659378a94980bc9b3a03'),
	('killed', 10, 'killed', '\x28b52ffd60890065080016533a204067580793d1bcd0580fada544556d81a759860160681ac14494ac51511417043100300031008cf15c883ca25c2f29d31dbcdee1652161d93047c037c3cd34f1e8946e4c68d3f4e159a0a08f40e7651d870f47c9180c02048767c994160c87af4ce9c6a31b93cd554949f9524a29bee5188bc7520d9953ae96540ee89d4757dc2a86531653ce084e32a450e2ae62a50329624bac5a5bedf033c0f588805ed9793e8037c46d27a1749ba6b9195ef6f005b559b83726956b21044222e19c5bea3500b6dc73ee21ce8097dc75db394a20e09d66f8f02c75e3d64e9ae15a9f78f479a429b9b5155915010b005b14301c9ba1d806b7b820191b88a675800b3d499849a2d4247bbc9b8a02'),
	('killed_after_answer', 10, '0573c3a2-81ed-4d3b-a0c9-8d885bfed6bd', '\x28b52ffd60ae00bd080056933c23308958071340f6429691650f1d90250494c18e3ac89c0c49f4155ca3662ae12222a2c0300032003200af31b3f71eb48b35f6762176f7e878384ef9887b4b6e39e1d5e574f42650ae6fde9d25483fa2ce8cad950fae0e8a4211dcd03e91a3c8f1b83be5285a787505729661186cace1b64b74e083da6b07681782c5d71eca8d5ee8ea4edce629cc4a737605c9638c93342f2eab79af2b4f084caf1687ac54a72bdc1f70bb3ed19ccd2d99b17787d0c9e05ef850c84a7767ca0a55ee43038bc5c2c2031206098182010280bb736fd7ab4b6eb48131f424f534e1d27e5a32a513bcfa0122166670414465256b294eb2ab61010c00541bea0c05866633a4b741e150a0859b786604f8d593049964bf5004cabba933');
INSERT INTO public.oxy_journal VALUES
	('gathered', 0, '\x28b52ffd60fb00bd09001612443640a5b80d77b7ba7f9cdec47477ee8f18f5ec388730ce51cf1894806bf885fd4d9bc6564571849a6c3789ec7ac05c40dee8807771683f3c00390031009c6a52a8348d61a3685f796ea3502a84c801f1802e3a2469c043927277c9974d0e7518731f03870102441f0116441a7cc9dc6f421513138cf756c999b35edef15af42f28a7d196e92e8334adfdf30e08241a0211db77f96311b1b8a6b99af100002263387c4114520402c19078122a0ed62e86c3010512113e085f4638ddb33aa55bd32356a97d2f4a2ae734ea503d697ec3d484eadac2a11a365a620e299596956f6db5efce34c36466e77b58ed7befbe7f5176c76ff7482d9d461daa5ed7c7ae18bd3cbb6e3fc3aab4a0e5b3ef756bb308030e0000dd83e302118e233b27088303af154256416947b839293c028400023aafe6235419'),
	('gathered', 5, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdde2f12ed9203834393433313164396236336338306334386237636338323334653232313233'),
	('gathered', 6, '\x6d73677061636b3a9193a5626567616ecb41dacdcbdde2f881d9203964393363636165336161343331653166313131646232653138643734363739'),
	('gathered', 7, '\x28b52ffd606501ad0a00f6554c36606b9a03300c55a2d48290d42853d3d876d6ef5648f0b2ad458d8c68d378ed974926e92d0a10a695b4724b9924abf3970ca678a6bf5b4d003a00380014045060c28006224572829220cd42a08922049323fa88a72687a311c02a34f6c1039a500584061714e50183a2f48c3c2489925870b0410346860c0318141234a9af9830580031e13d45cc0301919b74fe5c3b4d3ee37670a91ed094a68f93286a9728884cff98920bc5a1d1e81961abbbdfd8b2fb03b9f962670ebea8cada6bbc541a40c2293aaa2af595b56ef6edce5e7c4bb50f139811e15955e15baefd1edf9d8d72ff255bcc6d35b954164c33108c2401611250708e6d6472e1aee556be9c8650d7ddd3671993ac3deb3c3a0efbf3705c2a0b06fe426e8fb7fdb5dd8e4fdfff7af0b79f19ea5e488033f21ed79ec8fa0b630d0000c583ee02226c303f4084e032705b17b3901844d4d69007b4065cbf7ad513'),
	('gathered', 13, '\x6d73677061636b3a9193a5626567616ecb41dacdcbddf5b456d9206634303438383033666565326664323563656463656131633039623131313865'),
	('gathered', 14, '\x6d73677061636b3a9193a5626567616ecb41dacdcbddf5b934d9206438373763383535646336323734336633333237313936633231626261353063'),
	('gathered', 15, '\x28b52ffd602f007d040034076d73677061636b3a9499a776657273696f6ecb41dacdcbddf6584ad9206634303438383033666565326664323563656463656131633039623131313865a673746f74616c0101c4090a01c29ca576697369749900a4776f726ba12ea0000002015962a9676465706f73697473015976000002010a0057d800c0444098c5701d1c3c3144a8901d701708220b11cc'),
	('gathered', 19, '\x28b52ffd602f007d040034076d73677061636b3a9499a776657273696f6ecb41dacdcbddf666add9206438373763383535646336323734336633333237313936633231626261353063a673746f74616c0201c4091402c29ca57669736974d300a4776f726ba12ea000010202674ba9676465706f7369747302675d000102020a0057d800c0444098c5701d1c3c3144a8901d701708220b11cc'),
	('gathered', 23, '\x28b52ffd20e5e50500624b2c2f90296ddb8fac695f3cfb473fc312a4e4fb2b682d2523436bd7b045ee94709713ae11421a91c8c5918db7891dd32c0990b2033db327846414a57bfd2074be28bb5b36b0599705e6e072fefaecc19e0f28a630d1440702454ff41c0eca0e74dc30c2a6cfe46e9ca4725d2c85ff56dcb92b0c3bff560e0d8006e3fcf5af044441c440a3aad3c954a9b6089a3b82957c46e66425a909440ae66b9daa80868c0b4b858581e5255792507960784c9a6de452020200a08854bcc10c'),
	('gathered', 25, '\x6d73677061636b3a9193a5626567616ecb41dacdcbddf6a286d9203432346463636364333165666231633130643339643832656365373835616632'),
	('gathered', 26, '\x6d73677061636b3a919ba473746570cb41dacdcbddf78a09a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea87175657374696f6ea0d9203635396136346630356636316237356332643237643765396638626131393639b42253656e64207468652072656365697074733f22d9203665636366316562626461303365643434376163613233383461663839393566'),
	('two_questions', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbddfaa00ea4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea87175657374696f6ea0d9206138646265663532373461323266626164633136343939613931366631363163a82246697273743f22d9206336346163653166336430323564663131636663643630373161303939343566'),
	('two_questions', 1, '\x6d73677061636b3a9196a6616e73776572cb41dacdcbddfe250ba0d9206336346163653166336430323564663131636663643630373161303939343566c40c6d73677061636b3aa36f6e65a0'),
	('two_questions', 2, '\x6d73677061636b3a919ba473746570cb41dacdcbddff0b58a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203730313363323663613364313038653261306637623034366537636232306436ae7b2277686174223a226f6e65227dd9203935623832376361623738376239333238373730303630636134656462383965'),
	('two_questions', 3, '\x6d73677061636b3a9193a5626567616ecb41dacdcbddff145bd9203935623832376361623738376239333238373730303630636134656462383965'),
	('two_questions', 4, '\x6d73677061636b3a919ba473746570cb41dacdcbde0040bfa4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea87175657374696f6ea0d9203239623739626263666132653730613164366264346261323537306636303736a9225365636f6e643f22d9203565343266363432366266393061313465643333613064366464643164363861'),
	('two_approvals', 0, '\x28b52ffd60750055070032cf342d804bda60449f7802a2d6ff46c3706eacb19b6a840c3712f39ba44dd3ca04e0b4c8de5eb97b37d68ca6e6e2a0c4cb1b3fc7e69e9c5eb91ff24fa6ff1fbda947e652616bb5076b5b9379d15ff26533444222fdf8ea6b8f410e302e1adbb97e9f8cf95cfd9031caf5d95b2ec85c2a1c715009930bb563e1e2fd62ad2d5ad9bd6f38238592f97ccea37bcd95b9287444c104d6b60f3c2c24a2a7a62a22c0daf68ae13161d050aead8f74290d73d0583b891cfb929722c7690a1a060075af54b106810d4b860682657aa45b2b201e228f772499a0070000e6817105132b8ddd31c225c19306208219'),
	('two_approvals', 3, '\x28b52ffd20dd1d0600028c2c2c704bdb709611feeaf4fc429639858f2864c1cfd66cb7df2b6d5c6932654afe7f2fea6effdde2e9fdffd4af03b7ffe06be44affea251aeca4d2ca7e6ffc211482f88262a2ec23e3a4dd405e3ebe5604dce9a0114718ec53b9526029e2239ed544d96bdf91f0b59954de668b6901839de5b905598b04cf21f3d86164cb0f44e8745c9a2b1300f7963f6618fe765a6b67f1bbd69cc567cd70396502e120b021c9d0309040fca0559278e2812a4068961e1b0504008466b0540470d70ca3498433'),
	('two_approvals', 4, '\x28b52ffd20dd2d0600020c2d2f704bd301709611fe0996d317b20cbe4794949da8acb57bfbdb6e1baf683b6d5946ffdf45b46d071bf26bffbf93fa01b57ff039a9d0fd7a44038d1252d87790bb444a125b4c54168de08bb221c961e49322a046889c78c240a3c9970253109f385e95452b3d24e1138a12d6e68a6a0163f7b1676061d679dbbcf6c53deb34cd116c7b2cac9da302b034b35fc634cea3f55bfeb36febfeb366d7cc51b97810d8a064681850248ec849512ce16015203453119d0204008466b0540470d70ca3498433'),
	('two_approvals', 5, '\x6d73677061636b3a9196a6616e73776572cb41dacdcbde06b0faa0d9206432336663623966356533316639646138343964383666323139303738336261c4226d73677061636b3a81a96465636973696f6e739181a474797065a7617070726f7665a0'),
	('two_approvals', 6, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde0818f3d9203730396163316566316432323765613062633232626365613434613864303837'),
	('rejected', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbde0a707ea4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca3706179d9206230383831363431313166336138356334383233386134316130313237616336ac7b22616d6f756e74223a337dd9203432346463636364333165666231633130643339643832656365373835616632'),
	('rejected', 1, '\x28b52ffd20dd1d0600028c2c2e704bd301709611feeaf4fc429669578892b213d512bbb7bfedb6f18ab6932419fd7f97a092d8d6b6e8f9ff8ef30f958ff019a9b07f5dc281460929e4f7d387c828da0b8acaa2107c51f20339a43e2b026a7c4869230d149a7b2dec147169e35559b4d23f143e9f2861e5b5a8183096d708da294c3bdf75dfe6a6f963cc7beece719c6302d0deba8639bf35ed283dc0981dbc33a599b997b638261094c0862443c340122d25e734edc4835590c03b41540a04008466b0540470d70ca3498433'),
	('rejected', 2, '\x6d73677061636b3a9196a6616e73776572cb41dacdcbde0d6494a0d9203539393565356666373166653838636461653561616539643733356436326634c4216d73677061636b3a81a96465636973696f6e739181a474797065a672656a656374a0'),
	('rejected', 3, '\x6d73677061636b3a919ba473746570cb41dacdcbde0eb07da4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca3706179d9206230383831363431313166336138356334383233386134316130313237616336ac7b22616d6f756e74223a337dd9203935623832376361623738376239333238373730303630636134656462383965'),
	('rejected', 4, '\x28b52ffd20dd150600024c2c2c704bdb709611fe8e93d317b28cff212ab1f09535dbedef6e1b579aa49d12fa77368e22bbed1053edff0ab20ed71fe16be4c6f7d547385839a38dfeef790f9951c416131365a108e5f407f2f1f19522e04ac79438d260a1cad50253889758561365af7d87c2d747ce789d2b26068ce65d33e6dcb503dd73af86210fc0c5345fdd0e2b138077addf37eccb5a16c61a43e09a35d6ec8c69ed3865727021b021c9d0309044fc9895529678a00a129c2964a504008466b0540470d70ca3498433'),
	('delegating', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbde11147aa4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9206561623834383337366630656534303462616333616336653261343561353065b17b2277686174223a226265666f7265227dd9203432346463636364333165666231633130643339643832656365373835616632'),
	('delegating', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde111a47d9203432346463636364333165666231633130643339643832656365373835616632'),
	('delegating', 2, '\x6d73677061636b3a919ba473746570cb41dacdcbde11d071a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca674656c6c6572d9203832366666326534646666613438633862393037363266633666373161366438b17b227175657279223a225061792034227dd9203935623832376361623738376239333238373730303630636134656462383965'),
	('delegating', 3, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde13b513d9203732393230313731336563383766356134326264616130353232626363383933'),
	('delegating', 4, '\x28b52ffd20dd350600024c2d2e90296dffd701e05f3adf4e79d9561ed4ea0ee6916add221b494ad2ec21922ba7dce5f4ff94227bbbcc3062aab905397ec15f49a6f2a77758c0d5524ce34b467ec43a8e4b4044126ee8ac363291a790bf13805c1ff67189026eae4f080e35fce3758a249cf13f0efe32d5d21c3d224a9870091db65acac5f9de6aef59b783ca01276cedb54685f18b5bfaad667289dd13b64f81b52ce860aa9d94ac51995c045850282a08288e43ec85207f6090060ca2430d7e0204008466b0540470d70ca3498433'),
	('panel', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbde1ba37ad920633164663333616336633461313638626231356638653137353465336230363900be3128275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203763336130383865386164323365373631666237646166653465366464383264b07b2277686174223a226175646974227dd9206638663062303730626461663335643964666536353464353330306263333432'),
	('panel', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde1bac63d9206638663062303730626461663335643964666536353464353330306263333432'),
	('panel', 2, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde1caf34d9206561393962306133386139663135623964616561306337383138336462323233'),
	('panel', 3, '\x28b52ffd20dd25060002cc2c2d90296db72de05f3adfae5ebf9507b5ba8379a45ab7c8e2ca4d9a3d44664a89bb99dd64f712d49a557affc68c02f7bdc1d7c98dfed33f305839a38defbdf197cce7698a8848b24e8472be46f231f25522e04ac8847ab2609dda53425387875a4e9164af7d08c2d746ce785f4f440a15dd1eed581a2b778c973fc38f797b38e61873f0b9460500c25e943733548ec56d8021b330cd2de5dc7031d7a84c190218148b8b02cad39159296d880689e0e035752c1404008466b0540470d70ca3498433'),
	('input_hook', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbde2401a0a4726f6f7400a5686f6f6b73a12ea87175657374696f6ea0d9206565663761663634626336613864376436343565346138396430656665343336b22257686174207368616c6c204920646f3f22d9206536306266376263653837313561653538663062386665313764353863393466'),
	('output_hook', 0, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde2724e0d9203432343636653631643036396665313461353333353062393839303739373131'),
	('output_hook', 1, '\x6d73677061636b3a919ba473746570cb41dacdcbde287bd2a4726f6f7400a5686f6f6b73a12ea87175657374696f6ea0d9203337373038386162366262653863633034366237623139376633326434663033ac2257686f207369676e733f22d9206536633831303566386633623239653138643532376634316261376161646663'),
	('listening', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbde2be129a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea87175657374696f6ea0d9203637366634643837363236613439333731626462366230616162656532353231d92a7b226368616e6e656c5f6964223a22636f756e746572222c2274797065223a22666565646261636b227dd9203530633435633132333939313361316464316333356166656162646535326632'),
	('listening', 1, '\x6d73677061636b3a9196a6616e73776572cb41dacdcbde605bd6a0d9203530633435633132333939313361316464316333356166656162646535326632c40c6d73677061636b3aa3726564a0'),
	('listening', 2, '\x6d73677061636b3a919ba473746570cb41dacdcbde61c8eaa4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203331633666383336663665356266633838636431373030633564313566343435ae7b2277686174223a22726564227dd9203935623832376361623738376239333238373730303630636134656462383965'),
	('listening', 3, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde622717d9203935623832376361623738376239333238373730303630636134656462383965'),
	('killed_after_answer', 1, '\x6d73677061636b3a9196a6616e73776572cb41dacdcbde6dacfaa0d9203537646461663131366439343836663137643637386530306266643838333132c40d6d73677061636b3aa4626c7565a0'),
	('killed_after_answer', 2, '\x6d73677061636b3a919ba473746570cb41dacdcbde6ea252a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca3706179d9203739343532653363373066386630356535306331316463393238643961393138ac7b22616d6f756e74223a357dd9203935623832376361623738376239333238373730303630636134656462383965'),
	('killed_after_answer', 3, '\x28b52ffd20dd25060002cc2c2e70499b0370c3e980d588a342a24feb304631668de2ffef2e1a6d4d37db4f2b8be9ff3eeaee5afbfb071e55f1707eb74ff03ab932be7a83829d545ad98f4ebc8442104f3c4c947de463d276249791d708803b2134e249827d2a57072c313ce2594d94bdf61083576752799b2526048ae6acb98659ef0d19c7bce28a0f3ac69e03c647c0970ae3cfc17807f76ad66acd35d883cd35c8dd1a0e326fa93c887941a9b018a0401ca15592d86181122868961e1b0504008466b0540470d70ca3498433'),
	('killed_after_answer', 4, '\x6d73677061636b3a9196a6616e73776572cb41dacdcbde8537b1a0d9206531666462343933333862396430643061613835626365393035363837336536c4226d73677061636b3a81a96465636973696f6e739181a474797065a7617070726f7665a0'),
	('killed_after_answer', 5, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde85f08cd9203935623832376361623738376239333238373730303630636134656462383965'),
	('killed_after_answer', 6, '\x6d73677061636b3a919ba473746570cb41dacdcbde86ccb8a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca477697265d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203265346363386261626135623930666162373965353561643665373032306434'),
	('killed_after_answer', 7, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde86d7ccd9203265346363386261626135623930666162373965353561643665373032306434'),
	('listening', 4, '\x6d73677061636b3a919ba473746570cb41dacdcbde62b60aa4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea87175657374696f6ea0d9203637366634643837363236613439333731626462366230616162656532353231d92a7b226368616e6e656c5f6964223a22636f756e746572222c2274797065223a22666565646261636b227dd9203832633366386337376165343732653230666264303532626334313235393936'),
	('killed_after_answer', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbde65e0b4a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea87175657374696f6ea0d9206462393565366462613162613463323165633731643165663365666333373463a82257686963683f22d9203537646461663131366439343836663137643637386530306266643838333132'),
	('killed', 0, '\x6d73677061636b3a919ba473746570cb41dacdcbde676f62a4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203532363533326638303931356439333263323234383031373661653835356465af7b2277686174223a227477696e227dd9203432346463636364333165666231633130643339643832656365373835616632'),
	('killed', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde67779ad9203432346463636364333165666231633130643339643832656365373835616632'),
	('killed', 2, '\x6d73677061636b3a919ba473746570cb41dacdcbde692d6ca4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203532363533326638303931356439333263323234383031373661653835356465af7b2277686174223a227477696e227dd9203935623832376361623738376239333238373730303630636134656462383965'),
	('killed', 3, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde693778d9203935623832376361623738376239333238373730303630636134656462383965'),
	('killed', 4, '\x28b52ffd607b00650700724f352c704bdb70962140284d9e33a475f5b3d30c24a2d1af8f6f376d9aa9fffed076777b654f6e8a019d7811c1cf0fec6dfd8acd3d39bdae7eb87e2efaffd19b7a54269285bab7c99a6fe26329e983d1b9f7d764e5a7cd4dc3061a1899c676aedf27633eb91f324657fde52d192a13c9e20b64b90ad4f28001a53fbfd9aa7bf75aab9299f5f3092533b384ca645a902ef4d4621558db2ef0b8a0a09fa46a22c0daf60ae24171c050d7d627ba14a32030d63a408efdc84790e330062d0360ba37aa08164387c606478286f444b7564844401e6f28223504070000c583ee0a26621dbb63844b82270d400433'),
	('killed', 7, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde6a3fdcd9203730396163316566316432323765613062633232626365613434613864303837'),
	('killed', 8, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde6a43d7d9203863646163386565656431626531376561316663623936343338316531336330'),
	('killed', 9, '\x28b52ffd602f007d040034076d73677061636b3a9499a776657273696f6ecb41dacdcbde6abb17d9203730396163316566316432323765613062633232626365613434613864303837a673746f74616c0101c4090a01c29ca576697369748900a4776f726ba12ea000000201bc73a9676465706f7369747301bc8d000002010a0057d800c0444098c5701d1c3c3144a8901d701708220b11cc'),
	('killed', 13, '\x28b52ffd602f007d040034076d73677061636b3a9499a776657273696f6ecb41dacdcbde6ac967d9203863646163386565656431626531376561316663623936343338316531336330a673746f74616c0201c4091402c29ca576697369749500a4776f726ba12ea000010202ca22a9676465706f7369747302ca3a000102020a0057d800c0444098c5701d1c3c3144a8901d701708220b11cc'),
	('killed', 17, '\x6d73677061636b3a919ba473746570cb41dacdcbde6bacfea4726f6f7400be3328275f5f70726567656c5f70756c6c272c2027776f726b666c6f772729a12ea463616c6ca477697265d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203265346363386261626135623930666162373965353561643665373032306434'),
	('killed', 18, '\x6d73677061636b3a9193a5626567616ecb41dacdcbde6bb694d9203265346363386261626135623930666162373965353561643665373032306434');
INSERT INTO public.oxy_lists VALUES
	('\xc99801181997fb4ddf9e467874e5adaf', 'ce95c657-17c0-4b6e-ba57-7f492059249a', NULL, '\x4a9282a4726f6c65a475736572a7636f6e74656e74a5506179203482a4726f6c65a9617373697374616e74a7636f6e74656e74d9327b22746f6f6c5f6e616d65223a227374616d70222c22617267756d656e7473223a7b2277686174223a225061792034227d7d'),
	('\x37b7b6b900a60cb5e2d12ef48cf3ee46', '5f446b16-e3a6-437b-a625-213f80797dd2', NULL, '\x4a9282a4726f6c65a475736572a7636f6e74656e74a5506179203682a4726f6c65a9617373697374616e74a7636f6e74656e74d9327b22746f6f6c5f6e616d65223a227374616d70222c22617267756d656e7473223a7b2277686174223a225061792036227d7d'),
	('\xc231e2389b53fc5e011618a5a2be506d', 'c8a5c48b-e567-4d2f-babc-40c8975c117c', NULL, '\x4a9282a4726f6c65a475736572a7636f6e74656e74a2676f82a4726f6c65a9617373697374616e74a7636f6e74656e74d92f7b22746f6f6c5f6e616d65223a227374616d70222c22617267756d656e7473223a7b2277686174223a22676f227d7d');
INSERT INTO public.oxy_runs VALUES
	('gathered', 'gathered', 0, 'f2f9f123-f899-41d1-a82e-d05c5e7acb8b', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-3e26-6f36-8000-32e7b86ff5f0', 1798778743.4420168, 1798778743.8690908, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607900cd0900e6564b3170274a07ceaa971625236a8bff9d343f562f5222c4a326a5a026972dd884ecb4a46cf57f84b8a41142b44507f20270015b42003d003b00ce73879a97588f82b1d51c209ae53cce5b6c01b1669160060d0eb6e63f10be0c2a1d50d83f102405b8e3a987b45971df4f9d12e56f34325a087058308011a543622a9343842d9ea1104a4461d1dc2d15ef211c7382991cb992a4e25319dbdee5a74b959dae391eba1243959daeb96f4e6c8938d81ee576a3741f8203e87901dc185614ac76ee1dda6082c8ea6bdc515232ee9d0d65d8185a32eecd3a3586954854d84900c694562f157f8a1a429882e9cde6ef04e3ce88b4b10815bf354a007452ab6fc1807bc3fd146125118cb12ba004cbb79e0b80d6dfd3ac231cb4a23b7f14ce0d1a1e458d924c3c237b9fa08de125e39eb00f0200de8a88270e450a', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726181aa696e74657272757074739182a26964d9203665636366316562626461303365643434376163613233383461663839393566a576616c7565b253656e64207468652072656365697074733f', 'gathered', NULL, NULL, NULL, 1),
	('two_questions', 'two_questions', 0, '5ea45035-0411-4819-8b6b-6150cdb4a036', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-41c5-68bc-8000-fd776524e619', 1798778743.8787053, 1798778743.9167924, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607e00ed0900e6964b309035cd016b9e732b3b14b69b6ddd0cc882ed48c0adf6ef9469490a252664cb247292999946dd469b90209518efc5c40f43003c003a0008c4a2ca4b9c963ce7692f3e4cdbb720b464511c4480b81c3c40e9b61b1832b0d06b252808f8cfa52ca8b5e193e5fb5a098eaf77d89d267d0c000a1208909e569053018b8229dd5c892f46b6f038b80ecc7b2f9fba80449536a4c07c299dae17ea460f4c5fa1ab2c6ea801d357e8e0b646eec8a074fbb4df51dcd1e1719844ee5c361034bff656ece481ac393affa78c08dcd7895d3a978e08dc778e9ccb463659be0e9053a1e607e61bbd97973320dffabebd80c0951e4f4f98eff35418bc52cd91a100dc97bdd1948dc42abb240e83d0304d8b0b7c5a8409d39a2626cd89ca92509277f0b06ff25444e64afabd0aec5c3e2270157a030300de8a089865ce8d4bed01', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726181aa696e74657272757074739182a26964d9206336346163653166336430323564663131636663643630373161303939343566a576616c7565a646697273743f', 'two_questions', NULL, NULL, NULL, 0),
	('f3f20b4a-60cb-41f9-86a7-e47dde7b7c67', 'two_questions', 1, '5ea45035-0411-4819-8b6b-6150cdb4a036', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-41c5-68bc-8000-fd776524e619', 1798778743.9496422, 1798778744.0095477, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd60a400d50a0046d9523180b5cd011cc9f08dbc416ff666d6ae810023d06efd306453266a298494902d93c8c9640476acd9eefe8dbcaf3933051c2849004300430016777c9020274a241a6d8f410c7b90c4bc2839ccbe06c1b0a6410984d81c5ca074db0e3c1558e865243c18fce75a8ca955e293e5fb32121c37fe6157a1d0d700a0208180eae962722b6c203e4e14316d0806c1175f6b113e0d8308b1ed53077a012e0cdedbf0a9900ab5d09e1e97afa5d3f5425d8a72e92b740b06f7e470e92b74705b299f38a074fbb4df05bb60270f389aa3f37f1ab1c07d55b04be7726281fbce947329714c96af03e4d4a99972f952ef65c323956f7ddf8654e0568f1512a4604a37b7e246c4b12039b8939d0197eff37c18bc5acdb18100dc97bdd4949268db360c72108ff330b1811213217398e7898c81626ba2c6dec165dfe4f9b0ccadf47b15d8b9a458e02af4ba732941d0fcda010300de8a8816a946deb81414', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726181aa696e74657272757074739182a26964d9203565343266363432366266393061313465643333613064366464643164363861a576616c7565a75365636f6e643f', 'two_questions', NULL, NULL, NULL, 1),
	('two_approvals', 'two_approvals', 0, 'dcc139bd-845b-4821-8453-b3ebb0dfb367', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-4317-6af1-8000-3ee74d159e5f', 1798778744.0277028, 1798778744.0659661, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607e00ed090036574c3080b5cd019ca1fb46dea0377b336b052048a1ee428c6e2465229242c9096d9252263421a763776fecefcb26afcce4c70f42003d003c004dc3404d79996d691ed39447519a2a4ac2b3fa0e1e14baf7c514b61b5832b0d08b293008f8c7b530a9f3e15526b8af2b1d2bde61b7aaf23100284820807a79496e05d0c5a558e1582c209c2e24f35e85c76c48a62b5b6264be5646d7abb95324cb4f7517c62d3564f9a94eb77372c842a1db97fdcee28e1c02408fa3913a010e1f089a3f7b2f76f0c0a23972fe2f1d13ddcf8a1d3a879089ee3b4fcee16311197e0e8031a5e648e63bbd870a7748bef37dbb21d1a51e578846410c99ef7364187c5acd114301dd87bd53848fa679886c9e86c90484f62cd0d3168485698e0231cd611e9311b41c3cec8b1c1993b8547e6f829dc3c84437d1eb2e0200de8a882c0e450a', '\x28b52ffd606700950600a2cd2f2a80a96d33301f8d8981440ea641a1f5c314dfdae60aae6cfb779bcc94f933d08c22ad8d9a7c1a12cfd0ae008cc1d62488c218c816f838d20d6396a719ec71487bff9cc0ebf5b1bdf269564af961c1ca196d7cde4e7b6346115344500f0b4528e7731a1e27af128b97774a7c392c54b94260eae012cb8a7ad8b77e0dbc3a72c67f3c41f98d78b2f8515a83389640a6b55b1ab7834c710674cf834ad202151d1b2805fbf4d6ea2f238483eb1fb8c5f097fe9d57803fbfb512060a1e53c84a01050005503110dd4326bf54044c7aa6a4', 'two_approvals', NULL, NULL, NULL, 0),
	('3c717cd7-b993-454f-b610-69afaa5b3678', 'two_approvals', 1, 'dcc139bd-845b-4821-8453-b3ebb0dfb367', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-4317-6af1-8000-3ee74d159e5f', 1798778744.085929, 1798778744.1403315, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd60ba00450b00965a563180a7cd016c0cf08dbc486fedcdda8b003464ead8696cdb52ca4f52683ba14d52cad433d01dbb7b7f77ad1d3797e445fd034c00470047004ee3b61810a849524ba5288228a679998c133d8869a6a661b4699e69f51d342874ef9b48d85ee0eb00a337910071f8c7d51257e7c4b354706f5b3a5e3cc36e96e5530860b06000e2e576b9160c1dbed58923ab67921aeae058d1a41434a552d6e159048baa9ef5382aa0c1e1bd0b8f19b1605bf60569f86a195dafe66295467eaadb12dcd742233fd5e976624e792874fbb23f0e2678345bceffa5e4a2fb99b143e79072d17d67cc399c3c22c34f0230e6d55c69f862efe1c22596ef7cdf8e5874118fb32a6210a18b8be085e4c1a89c2e6523bb311e81c380c70ddfe70801f0a9355b0a05741ff662114ea2e855194d1194cf81991c6a629c8303315243418c043d282dca3968d81739422e7111f9bd0a760e2b175d45af3b871305cd9fbd1b070300de4a4424060633072305', '\x28b52ffd20c9a50500a20b2a2b80a9e933301f8d8981440ea6e8fa104cf16ddb5236dabbed2fabedb45b80815d23b266e8ffc231895fbc04cd7e7059f5b64f87a08c51231af8c1e5656f4b3b043a8e5a4c441237eb1e640be40b5d5230fa4df86815e146eab4a011e28fbe2992b8f933e17279709b6945f4e92844ade51e0e81646035dc521cf3a4395643611ac1620a92076b01176d1f22893b4e29df6f25222a5be19443cfd81356006f6da6180c1098c6869f0200521130e9999202', 'two_approvals', NULL, NULL, NULL, 1),
	('rejected', 'rejected', 0, '930ed5e5-77bb-485f-9ce9-9da044b32efd', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-4421-67f4-8000-1933bca6144d', 1798778744.1464424, 1798778744.1731632, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607900cd0900e6564b3270274a07ceaa971625236a8bff9d343f562f5222c4a326a5a026976de3266427d965abff2304758c84101a7c57087463400142003b003a00e8300791d11bc881148da3403c4d426bac81a2c5c2c91fe121dd6afe43e1eba0520286fd43417280fb9d7a488b957cb317f852fe4603594380830604180c1d1253019383e7d63b43219408c362e52d15ef21fc7082991cb892a4e253f8d63ef1d3a5c2c65c8e87aee4506163aefce2c49648ba7586db8bd26d0a5a6b2dbcd85518ac36ee1dbadc82c86a5bdc0c29997c6343d92d76964cbe59a7c5ae1279ea1a0db887d2eaa5e24fac1d8429985e6cfe4e307906d3c62215bff549003452abad0141bedd7e7aae92f024433c52b027589378a0a8899e3fcd007644f3249410f00484f070f6f44932ef0cecfd822e76974c7e611f0200de8a88270e450a', '\x28b52ffd20c9850500a20b292a704bd301fcff2752197e2a2310440b287d14b66d29a9f76e1b8b683bdd32faff3c2213ed1f3e5775419dbd9ef09d5ad9a33b6f21cc8907764f59d799c2ee780c9318150fc48b36f796e2b83a5f0b8076f135393d78d98c1a124abc49173d10373f2e7c15f7b4575e3c8f4c3a9241233860aa0061c933d593ad46e36d00694d5d258912c8601af140dc30eebe9d523c729be1124447d8f14d01ef6c961c101456c2859b0200521130e9999202', 'rejected', NULL, NULL, NULL, 0),
	('952edcc9-d6d9-4536-90cf-aa6cc0986c9a', 'rejected', 1, '930ed5e5-77bb-485f-9ce9-9da044b32efd', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-4421-67f4-8000-1933bca6144d', 1798778744.191201, 1798778744.2356389, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd60b400150b0036da543370274a07ceaa971625236a8bfff6a0f98f018967a68afe961291bd6c1b37213bc92e5bfd1f219258b4492ce5305d881e634001490043004800cab359929f82f7de53c841879dee3088490e241d2207f19e73d8a45040fb23342c6cb3df503833480ac183df5098447ac65b0d8af5b29fee04ce969fc150470970d060c0c2e945b51551c286ee7b89440f91b00c4aec7455765d27497f4fe23d76364d4c4043a4f98e8e5ad15497323581f42d8d8dbffa2a03d1a9dbae86648a01a253b7ed59abc64816b6bb0d2e90b07cada753cb663f95211bb68698cd7eb6ac5ac38b244a38b5008c4ab1cc40fa959bd0d116cd649d7dae68f60b27198aca41842d7e211d16c943d1f618caafc74c1039d00190fe94710260aac5f2510cec27e457115e10d1bac327c9fd71ce13b1c999a2474ec2fde044cb9e843f0ca1e12eca38d9c42f74f217646b98d9ec17f8dd1a5e18b09ccabf640300de4ac411836d97834103', '\x28b52ffd20c9950500a28b292a80a9e933301f8d8981440ea6e8fa104cf16ddb5224dabbed2fdb28915d02454163bf6deccc47e6020601dd7ef0ad5a974f87de4298110dec9eb2b62fca72c7739cb49888246e9471af298e2bf4a5006817df93d5839bcd692121c49f74532471f363c257714fbb6545f4e82444215facd1586d3106b39e2c4192c9012621286809638c14b858f42192b861dc7d3b9578e4b6c229878eb0e3ab02ded94c311820b4840d3f010200521130e9999202', 'rejected', NULL, NULL, NULL, 1),
	('delegating', 'delegating', 0, 'ce95c657-17c0-4b6e-ba57-7f492059249a', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-451e-6212-8000-23fb7613bb7a', 1798778744.2465084, 1798778744.3499582, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607b00dd090006d74b3170254e07ceaa306ce06954e01f6141add8f59c650985f8a5948864fbc352236977d9eaff106d51fcb72ebc0a8f8070041441003c003b004ef4bc66c1a0474af664836050d42018e42038978e306878b035df91f0ade8546061ef48880ce08eb71cd326658ab0737af557f9ab2a1d03804382000c978d89ad11b678863e269085a8bd5b2ede3f38a604433572a7c8c5b732b6fdcb53972b3b5f6b3874a7ca959dafbd6f526c813cd8ee72bb59ba928144f3248e100c2908563bf70d6df00064556adc2e2799f7ce4a19368696cc7bb3528d21051215760a8031a7d5cbc5a75cc3074f30bdd9fc9560de194eab48720817bf35460a3aad558981c07bc33d1521e54001414f348fc2a563d2e20be69e836091e279d8c1e20ac7358d41c35dd418c9c433b2f70ada185e32ef0a7b6e010200de8a88290e450a', '\x28b52ffd20ffb50600324e312c704bdb1cfacf19c897a306958101102de09ee35bdb19899b4ba5228d52e434fdff8f103235f2db168acf2c0c188d894786fa59b4df2f11a070684c3c32d4cf9eca0825117ed6a9f58e0f785e0f1f573cf5947223183c3674e8f8b1c7908ea2bd98a8943fd089ed1884e1c4b302e0236d69af057fe6560a2b2158da5855cadf9922f064b1e1bbb5a84ca39dac7d6d5ba33894877318c6b1305cd0348fa61034a72d0bb30c643cf850297f49e7e48f50a2eefc04b61a9ecaa77d05f0efbb153180dccac7a504003419fcf40d908a8449cf9414', 'delegating', NULL, NULL, NULL, 1),
	('panel', 'panel', 0, '5f446b16-e3a6-437b-a625-213f80797dd2', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-465a-6dc0-8000-51d6944d3209', 1798778744.3584642, 1798778744.4841318, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607900dd0900e6d64b3170a74d07ceaa172da8c4ab7d7cfb1fbf5d85a4a489475f4a416db75b586a24ed2e5b6f55088a6dd408097d43f2832a02fe42003c003b000891c3c0e6891ac33c507b8ad03418bd44832e258e586ed000a36bfe22e1cbf008682881acb15f246406b8e5adc5b41aa92ef5cafeaad2b710e0b06080e2e935b1158f838c4e5e311910472372f0128cf70c96faa05097ee94617c4ba5db433d35c1b415ba6b317762c0b4153af8558a250e18dd9f6e3b6bae8480493c52ec384614ec6cdd5fd3c5048e9d92e37e0aa9c0b75693a3e328a9c0374fca718c38e48cad05a2d469e704e353af238321945e6dfe3e28f08a37ab2818bfa7cc00b45a3ba58503f01df7948c113d6010cf9b068a1ca7bd03076a4dc2691ae42cafbd057e891e8441c39f9c32abc82bb4f70ad3719c54e015f6010200de8a88270e450a', '\x28b52ffd20ffb50600324e312c704bdb1cfacf19c897a306958101102de09ee35bdb19899b4ba5229ae5ca69faff27bad47498ca17e04263711a8e8a4776fad9b3df4f09b08070543cb2d3cf9eca0829136ed629f58e1378560f1f4f1cf59472271c3c3674e8f8b1c7927e9ecda8a892373012db3109c388e705c047dad0560ddecc9d18564a30b471aa92bf3355e0c962c3778b51993e1b51cb40966080590c5e5bcbc1e382c5adc740da6a6bb5886b021b0f4654c95fd239f923a4a83b7f81a987a7f269570ffe7da726088e5bd9381404003419fcf40d908a8449cf9414', 'panel', NULL, NULL, NULL, 1),
	('input_hook', 'input_hook', 0, '20ce853c-9421-4683-bc8d-342f8b7f177a', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, NULL, 1798778744.5071764, 1798778744.563546, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607b00dd090006d74b308027d5016c0cf08db8e8d19a25d66e3c2201eeea1fec9394f27764c908494b2253cf40f7b0b4927d0ea8c78dacd0f80142003c003b004bb3c475dc823008872c50718de3201c0291a80887c3414394ef7dad846d064307167aad84ac80ff5cca825a3589397a6f55533276a74921430083050324a815e45453beb9122716d882f3e2362eef4df854c523aab4a1ecf2a574bedea81b392e7d8dafb2b821c6a5aff1c56d8dbc8145f9166affa3b81f040fc25106062e3505cdafbd153f99006b7e9e3fd4c516f7756297cf65638bfbced173a96193e52b0139156a765cbe117c99f0c5e35bdfb7158fb812e4c951180497eff3cc00bc52cd0f8381b82f7ba329355d0149821c14657914b7304de310f8288e4158c4c587499449948386859367b6cd95f47b15f8b9746c71157afd050200de8a88290e450a', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726181aa696e74657272757074739182a26964d9206536306266376263653837313561653538663062386665313764353863393466a576616c7565b057686174207368616c6c204920646f3f', 'input_hook', NULL, NULL, NULL, 1),
	('output_hook', 'output_hook', 0, 'c8a5c48b-e567-4d2f-babc-40c8975c117c', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-489b-6201-8003-c6fbb1cebf49', 1798778744.5734365, 1798778744.637561, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607c00d5090016974b3080a7cd016c0cf08dbca0b0f666ad45e0a5a03bf083fd9d527e92424809d932252979066ae3227bdbf11f1be346567ed842003d003b00cf6573cd52b8e7ac8405a1598dc966a52ece619ae6e041217b5f4a61db819f030cbd9482a3807f5c897a3a231133c49e9a9e62c9ee6291ae010062c180c8e5f4b814880859dc881990064363ba92ca7b191ef34181a6ecc751f94a1959afe642932a3f954d14f7e350e5a732dd4ec8250d856c5df63389fb211090f032e102ce1c4614347ff64ecc608246f363fe2e2115ddcf053b640e2515dd778698c3482332fc2400633ecd93ca17720f190ea17ce7fbf683a21b395eb44795ef7374187c4acdafc180eec35e28c248631c4580c72c8925a158ae39ce62166d56cba60be1396e9bb683877591a3a31237caef5d60e67052d15de80d0200de8a882a0e450a', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726182aa696e74657272757074739182a26964d9206536633831303566386633623239653138643532376634316261376161646663a576616c7565aa57686f207369676e733fa5757361676583ac696e7075745f746f6b656e73cd019fad6f75747075745f746f6b656e730eac746f74616c5f746f6b656e73cd01ad', 'output_hook', NULL, NULL, NULL, 1),
	('listening', 'listening', 0, 'b169f1d1-c70f-4dfb-8fc9-c7c2166a9ca3', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-4902-665a-8000-0dec554f073a', 1798778744.6407833, 1798778744.6865737, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607a00c5090096964a3170b54d076ed5136ce8d3aff6d16f0b9afe5ccf5916aaa12f45e2dfed16961a49b2cb56ff87500c0aeba6ec253c02c2083140003c003900512a68b3b0055288354c3a8c691887412e91e0f4d14184bed67c06c317224a051cf60c86c7006ef88a216d5e127cf0cd8fba7e8a4af700a020410085cb85c45591822005f03578456c441c0e50d34b2cde37182684322d72a587c5af12b6bde6a7c982115782b0b2539b7e736289435fbbcbed56c58d0c9c41789a277b6efc2e041b3bf78bd8de01c7c6a871bb8c54f49d54e4d7f8492afae638357e9703c6d729e0c194364e2cfee4fa353842e9cde62f84a257b816bf237c1874561ba30702fa7efb09beab6116b459dc93e0340bec8952813dd01d96581094416eb993708983883b18e1a302afc8de37c4c66f52d13704031003de449cc30d3e4801', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726181aa696e74657272757074739182a26964d9203530633435633132333939313361316464316333356166656162646535326632a576616c756582a474797065a8666565646261636baa6368616e6e656c5f6964a7636f756e746572', 'listening', NULL, NULL, NULL, 0),
	('8618d929-f7a8-417f-864b-ff74e08eb46f', 'listening', 1, 'b169f1d1-c70f-4dfb-8fc9-c7c2166a9ca3', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-4902-665a-8000-0dec554f073a', 1798778745.4735186, 1798778745.5529559, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd60a000ad0a00f698513270a74d07ceff0b36f4e3d53eb6b54f3af457413c0c95a1bfa5a0bfdb2d2c35926497adfe8f888408092d05aed385e83106144700410042004c21b8d3442da234611bb330d34e4b73f4599ce63ccbf42084b7a70e2a0bddec2b14ce0fb232c0c05728381a7ac6638a8a35ab228c9f0dafecbf2e7d0e010c160c403c4d548d05913d1f702807fa4e7a4aa1f69add465b2349cd691ef43c0612506968fea2a33e265642b97230fa9846c75fbd25492824570f0c9dba6ecf6a75a4b1d0fd294f87c9ca4f480713345852aee75308653ff5920d5dc308653f5b5aae61d688124e2500a3562c258cbef5265c34643259679f1f933de2c96b7a1844e8e211720169304c6e1f8cfe94d101602ac6927228b09f906f45983547dac6bc08e169d212519ab044d39f05629a5da6c7fc811e7450f98b323a28f1089dfc05e91a4a28fb057ebb86990296330300de8a8842aa71061f0a1a', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726181aa696e74657272757074739182a26964d9203832633366386337376165343732653230666264303532626334313235393936a576616c756582a474797065a8666565646261636baa6368616e6e656c5f6964a7636f756e746572', 'listening', NULL, NULL, NULL, 1),
	('killed', 'killed', 0, 'c3c9444a-1d0d-402f-9b6a-8566e17403bc', '', 2, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, NULL, 1798778745.5587082, 1798778745.5921948, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd607700cd0900c6564b3170b54d076ed50b1b8af5ab7dfcff8ca63fd77396856ae84b91f8773b81a54692ecb2d5ff21d422fae9a9f0121e01610d3141003b003a0091fe791cf786216842c120970e73188482b98779f33c8ec183bed67c86c2b7214a0618f60c8507016e788b216d4ef455f528c85f55e920010a1208a05c2e24b6029102f81a3c151b120703d4f4948bf70d8619b14c8b5ce971f1ad846daff9a97265a7b60523aed47065a736fde6c41487be7697dbcd8a1b1d88104c8ddfc46163e77e11db43e0d818356e97928bbeb38afc1a3fca45df1ca7c66fe280f1750e7830a58d958b3fb97e0d96587ab3f91bb1e829172b2817bf237c00e8b436469002fa7efb09be49042593881088c63109cc3d070aa668120e734d360ca181129ee7400d1eee60848f0b3c95bd5f888d5fc541bfb0e70200de8a88250e450a', NULL, 'killed', NULL, NULL, NULL, 1),
	('killed_after_answer', 'killed_after_answer', 0, '7590ebcb-b733-43af-a3d8-926ac21c2c0a', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-51bf-6b85-8000-0d7ab42848e5', 1798778745.5589027, 1798778745.5991876, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd608400150a0036d74c3270254e07ceaa304d10288d8a108fb0a056ec7aceb28442fc524a44bb9dc052234976d9eaff104ae01bfa69f015080847400142003d003c008f1335f9408a46522ca2069234f1409264d0a0af35ff71f05d88548184fde34032801b1e7b509b953d8461b67d4fd9f4d7f52c04ff75a55300704810c072e9a0180bafc15b11428924484d6fc97882a91cb99424e36309db5ef3d525cb4e6d8e475c6a21cb4e6dfacd8a2d117ded2eb71b16773280708cc4152ec150e7699efc2a0c1b3bf78ed8de81c8c6a971bba464f49d57e4d7f85932fae658357e95088caf53c083496dbc64fccaf5833005d39bcddf09466fb9784993030c19bf23941474621b270502fa7efb0abe8aaac3403c8ede51a9594051a379a486a2c905636ade684450e410060d7730424906decade23c4c6efc2a047d8730b0300de8a88ac31528cc14801', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726181aa696e74657272757074739182a26964d9203537646461663131366439343836663137643637386530306266643838333132a576616c7565a657686963683f', 'killed_after_answer', NULL, NULL, NULL, 0),
	('e1ab120c-d589-4ab3-a5ac-7cf0f0a1eb43', 'killed_after_answer', 1, '7590ebcb-b733-43af-a3d8-926ac21c2c0a', '', 5, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-51bf-6b85-8000-0d7ab42848e5', 1798778745.6834702, 1798778746.0550554, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd60ab00f50a00a6d9533180a7cd011cc9f00d550c0a6b6fd65e042030d027eab1fd9d52fe26b2f7096d9292943c03b57169c968fb3dbbb9242fb40d490046004400fc4004b48db3384e332dea44cff29ec4b4446f114ef49e4165a37b67ed809b615606129ab5838682bfe44cab5a21cd0b97ea9a9f52b78c61f152c08c610a17021c160cb8a02a2acf0207108d23494b3d86612982366a28487aa6859a86d2dd2821a0a2e08e89a5d0ae1a9b73a6d235afb225d9f4759d429b5d316cfaba6eb9d5f20863a363a8fd2e9b4d2160208408ac982e2660f4a49c3fd40765f9159b1e9dc70865f97d5ace238421677c2510a5563d259bb3053f2efc31f9d6776ec764f982137b8e838c4ef235170f46c273cb11d6b0179bf34fd900f09af5a4160a2c7f6cb66484ec3610e334cbcdbe25114dd2e23ce9593401510b4bd2144d9031a83094533628922ffd6684e93c4a1a96119add798434f47ced0300de8a889a3a4a8a311834', '\x28b52ffd20c9950500a28b292a80a9e933301f8d8981440ea6e8fa104cf16ddb5224dabbed2fabd9b45b80815da3ed9b15838764d4a201cd5ef0bd5adbab4b6f21cc8705764f59d95bd3ee781094141113c58f36dc638de32a7d259076f145793df8d9ac12123a3c4a574d14373f1e7c1bf7b4594e4c8f504a16e3cac0c25824cc99b35832939634c659148511705a23e000154d1b268a1bc6ddb75388476e23dc62e8083bbe0b7967b3a54060c0123e1c050200521130e9999202', 'killed_after_answer', NULL, NULL, NULL, 0),
	('0573c3a2-81ed-4d3b-a0c9-8d885bfed6bd', 'killed_after_answer', 2, '7590ebcb-b733-43af-a3d8-926ac21c2c0a', '', 2, 'dbf6e87ee35547198fb06407838a9569', 1, 0, 0, '1f2059e3-51bf-6b85-8000-0d7ab42848e5', 1798778746.0610883, 1798778746.0773833, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a874726163655f6964a0a473746570fe', '\x28b52ffd60c000650b00f65a573180a7cd011cc978131e83c2da9bb5170168c8d425d3d8b6c9949f88ec7d429ba42425cf406d5c5ada24fd9edd5c9217f50f4d004600490009980819da8906881bb738d74ccbbac859a0f34c4b04d9e02208112a2c5ffd3e24b42fd0ea80c2fb90d0587c9d9d1d2a5f8877e2e73eef4aede3c630792de8c6b08d0a010e1a0cb8e26ad567013fa97c199b210ba85d24410f3375848fb4cb30c313949c9b1cc854d3022a8b774c2c6dbd6a6cdfd9cee7cddb9664dbbafcb403f56a61dbbafcb87dad8f3058be8eebf565d4a90ca7d4fb1af741e1ae8bd197ef6584c25d9f5aef258431a9ac4b40cead9c4ab66f2b5699f8c7a4fad66f774cb8af4831e83898f2cdbe68e2c150c0c71d6904754d5b476b8a8a606120db77a5b301a06ee6945228c05da5b7352584b98118d770370c97279aa4c541c959f681a8a525698aa6c820543a4e3a1b94d9d7566f047d2f250cb811deff5e421838adebadd12715040300de4ac44762c014633052', NULL, 'killed_after_answer', NULL, NULL, NULL, 1);
INSERT INTO public.oxy_schema VALUES
	(5);
INSERT INTO public.oxy_texts VALUES
	('\x0f24661070e5c7ceadf1f6dc2bb8af1b', 'ce95c657-17c0-4b6e-ba57-7f492059249a', 'delegating', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a207374616d700a4465736372697074696f6e3a200a417267756d656e74733a207b2277686174223a20737472696e677d0a2d20776861743a20287265717569726564290a0a546f6f6c3a206465706f7369740a4465736372697074696f6e3a200a417267756d656e74733a207b2277686f223a20737472696e677d0a2d2077686f3a20287265717569726564290a0a546f6f6c3a207061790a4465736372697074696f6e3a200a417267756d656e74733a207b22616d6f756e74223a20696e74656765727d0a2d20616d6f756e743a20287265717569726564290a0a546f6f6c3a20776972650a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\xf2293abb39594d4c279841a27a9ab971', '5f446b16-e3a6-437b-a625-213f80797dd2', 'panel', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a207374616d700a4465736372697074696f6e3a200a417267756d656e74733a207b2277686174223a20737472696e677d0a2d20776861743a20287265717569726564290a0a546f6f6c3a206465706f7369740a4465736372697074696f6e3a200a417267756d656e74733a207b2277686f223a20737472696e677d0a2d2077686f3a20287265717569726564290a0a546f6f6c3a207061790a4465736372697074696f6e3a200a417267756d656e74733a207b22616d6f756e74223a20696e74656765727d0a2d20616d6f756e743a20287265717569726564290a0a546f6f6c3a20776972650a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e'),
	('\x663f472dff9525823dee75df131b3182', 'c8a5c48b-e567-4d2f-babc-40c8975c117c', 'output_hook', '\x596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e0a0a596f752063616e2063616c6c20746865736520746f6f6c733a0a0a546f6f6c3a207374616d700a4465736372697074696f6e3a200a417267756d656e74733a207b2277686174223a20737472696e677d0a2d20776861743a20287265717569726564290a0a546f6f6c3a206465706f7369740a4465736372697074696f6e3a200a417267756d656e74733a207b2277686f223a20737472696e677d0a2d2077686f3a20287265717569726564290a0a546f6f6c3a207061790a4465736372697074696f6e3a200a417267756d656e74733a207b22616d6f756e74223a20696e74656765727d0a2d20616d6f756e743a20287265717569726564290a0a546f6f6c3a20776972650a4465736372697074696f6e3a200a417267756d656e74733a207b7d0a0a546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a0a5b7b22746f6f6c5f6e616d65223a202274686520746f6f6c27732066756c6c206e616d65222c2022617267756d656e7473223a207b22617267756d656e74223a202276616c7565227d7d5d0a46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e0a4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e');
INSERT INTO public.oxy_threads VALUES
	('f2f9f123-f899-41d1-a82e-d05c5e7acb8b', '', 'gathered', 'go', '{}', 1798778743.4420173, 1798778743.4420173),
	('5ea45035-0411-4819-8b6b-6150cdb4a036', '', 'two_questions', 'go', '{}', 1798778743.8787057, 1798778743.9496424),
	('dcc139bd-845b-4821-8453-b3ebb0dfb367', '', 'two_approvals', 'go', '{}', 1798778744.027703, 1798778744.0859292),
	('930ed5e5-77bb-485f-9ce9-9da044b32efd', '', 'rejected', 'go', '{}', 1798778744.1464427, 1798778744.1912012),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', '', 'delegating', 'go', '{}', 1798778744.2465086, 1798778744.2465086),
	('5f446b16-e3a6-437b-a625-213f80797dd2', '', 'panel', 'Pay 6', '{}', 1798778744.3584647, 1798778744.3584647),
	('20ce853c-9421-4683-bc8d-342f8b7f177a', '', 'input_hook', 'go', '{}', 1798778744.5071766, 1798778744.5071766),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', 'output_hook', 'go', '{}', 1798778744.573437, 1798778744.573437),
	('b169f1d1-c70f-4dfb-8fc9-c7c2166a9ca3', '', 'listening', 'go', '{}', 1798778744.6407835, 1798778745.4735188),
	('c3c9444a-1d0d-402f-9b6a-8566e17403bc', '', 'killed', 'go', '{}', 1798778745.5587084, 1798778745.5587084),
	('7590ebcb-b733-43af-a3d8-926ac21c2c0a', '', 'killed_after_answer', 'go', '{}', 1798778745.558903, 1798778746.0610888);
INSERT INTO public.oxy_usage VALUES
	('2027-01-01', '', 'teller', 'default_llm', 1798778744.2838905, 1798778744.472334, 834, 50, 884, NULL, NULL, NULL, NULL, NULL, NULL, 884),
	('2027-01-01', '', 'output_hook', 'default_llm', 1798778744.6068754, 1798778744.625718, 415, 14, 429, NULL, NULL, NULL, NULL, NULL, NULL, 429);
INSERT INTO public.oxy_writes VALUES
	('f2f9f123-f899-41d1-a82e-d05c5e7acb8b', '', '1f2059e3-3e11-6476-bfff-2abc2e672d5e', '70f5a5e2-c73d-4d06-c11f-7f5d0ffa878b', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7822494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a2676fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ae67617468657265642d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('f2f9f123-f899-41d1-a82e-d05c5e7acb8b', '', '1f2059e3-3e26-6f36-8000-32e7b86ff5f0', 'c0aa4ddb-e47e-3942-a242-0bc24286757d', -3, '~__pregel_pull, workflow', '|__interrupt__|', '\x6d73677061636b3a9192ad5f5f696e746572727570745f5fc7702091c76c2594af6c616e6767726170682e7479706573a9496e746572727570749083a26964d9203665636366316562626461303365643434376163613233383461663839393566af726573706f6e73655f736368656d61c0a576616c7565b253656e64207468652072656365697074733f'),
	('5ea45035-0411-4819-8b6b-6150cdb4a036', '', '1f2059e3-41c3-6b27-bfff-1022202a088e', '41221570-7bde-f807-3125-28228b8686e5', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7872494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a2676fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964b374776f5f7175657374696f6e732d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('5ea45035-0411-4819-8b6b-6150cdb4a036', '', '1f2059e3-41c5-68bc-8000-fd776524e619', '1749991f-44d2-da09-a632-5992ac3ec413', -3, '~__pregel_pull, workflow', '|__interrupt__|', '\x6d73677061636b3a9192ad5f5f696e746572727570745f5fc7652091c7612594af6c616e6767726170682e7479706573a9496e746572727570749083a26964d9203565343266363432366266393061313465643333613064366464643164363861af726573706f6e73655f736368656d61c0a576616c7565a75365636f6e643f'),
	('dcc139bd-845b-4821-8453-b3ebb0dfb367', '', '1f2059e3-4315-6ead-bfff-4b95899be89d', '8cbc089a-e457-3d47-85d7-41e8dad5e07b', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7872494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a2676fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964b374776f5f617070726f76616c732d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('dcc139bd-845b-4821-8453-b3ebb0dfb367', '', '1f2059e3-4317-6af1-8000-3ee74d159e5f', '198926cf-e4fa-9d62-087f-adf030d24e23', -3, '~__pregel_pull, workflow', '|__interrupt__|', '\x28b52ffd20ea850600328d3030506b9b0390e093d8c9b4c9043eed0dc9e45b40be30b01b91c4eeda11fbdb72097954b199cc834082b929d6c8ccd47006d51de18ca9f1ddfa3499d2a57868396347f7d7de2d138236c382aa1ac6474ed72c8fd319e351a534a3c52c34e4b52e4b251eadb4a8aa6b5f5238373963757b5197a09d2634367ac5757bcb49fb7c31f6502602cd00933c2cf2386fde844922ce23604e4143710fd2f1620443c341459f5e6a40852e432817ba20003632158423d35aa512f3ab8cad5d385406096e29ec280310059280deb39143ec01'),
	('930ed5e5-77bb-485f-9ce9-9da044b32efd', '', '1f2059e3-4420-66be-bfff-0e339eb74bed', 'fd84063e-722e-9246-5bc4-6cc7f0be52fc', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7822494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a2676fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ae72656a65637465642d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('930ed5e5-77bb-485f-9ce9-9da044b32efd', '', '1f2059e3-4421-67f4-8000-1933bca6144d', 'e368a998-84a4-e208-e6dc-aedb314e0c23', -3, '~__pregel_pull, workflow', '|__interrupt__|', '\x28b52ffd20ea650600328d2f2e704bd301fc9afdd51515fdbabd435cf1f123bc6c596b5b52efdd36c66dbb13d9a5e9e7ba87a86d6c1a08f2ff996fb31de16c99cfb9f529b2944bf1d030be7eed8e3aa74408da0c0baa6af71e189b52fea63306c084528cd6b2d08ed7aaac9478b4d0a2aa9e7d49e1ac30bed9f6a22e413b4d686cf4496b7dc328fb7c41de3089a4690d8b3ccd9731907d76e061080a1ac358641f1dce8b606838a8e8cbca1498c865e7e0421744c0c6a57a705c54a794983fe153bd70a80c12da4ad7510310059280deb39143ec01'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', '', '1f2059e3-451d-60ed-bfff-6bb94acdf46f', 'a594418c-4bd5-9b83-9b32-21a8435f1302', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7842494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a2676fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964b064656c65676174696e672d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-4544-6f31-bfff-fcfcb7686b8e', 'ed8c1f3c-5b37-dbbb-a43b-24faaf892081', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x28b52ffd20c8a50500528b292c704bd301fcef81cb2cf3b560b5a89ed1217698b6b5ba6dd90d3637922b27ffab84c35397c406a6521c003830118efd954e9c4ea47c09595c0196dc8a814059c6e8c254691aa43005cbda4163d8952dcdc2426c0732da93882c3c3b1e4b59d3d1f87cfb5cf86c73a47a25a4d14ebe417aa6737cf3b5768801807585c7e49d1c75c221810f2b840a3eaca2245919f5e1f7481d7fba801088c078e875ef5e48715d8ea4a75cc303000b0501dd1c1f805065'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-4546-6abc-8000-1865c3c7aa20', '7d94c114-f576-f042-8201-5badfd5204ea', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd60b000b50900f612443450a5380730b5f24a87b45ba3003efbd5e8c69503b9d563634b053649b22749922472b265b08098cdd5eeb791b640a8b8333368213500330038003e2f6f1758d966f4a9942c9a78db6fb358f170605000a20c81f4cd22b494af382d570d8900c91180e33dd9bd310b8eab2e91b5e9580cfc2cf91b83ed36d3bcaf68b379924786115ef59eafed69aae76f1bc3cccb4fe06918bfbfea35c616d62cfba799461b5f4f4392763ecfd7d6751f078ed7caf1c26aca529950a64952924a4456262a62c589322168c99a482c798c24eddcaeb59fa231b61de54e6b99ef021fd9c349db099db79679c8a5f19dd372c588702800f08bf3c3dab3af066188f38dc98e09413894b4f282a5192069c0929a6a0b05140c00e0871d5832d0d4d4e7b52e39eeefd1aa6472063b1644db22801132e63009842a03'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-4581-6318-8001-74f768bf802c', '66234d4d-bb01-0d03-758c-904a766cadd3', 0, '~__pregel_push, 0000000000, 0000000000', '|messages|branch:to:reason|', '\x28b52ffd600400f5060062cf342d706b7389c52fc4613a51b5d586824f5d055d834d91b8539236429b24493361aed4401a6e22f6487d34aa8aff0217d9ae3ca17ea85aa953a2c010002edc7937e2148fbcbe3f5c7e75823fb5c23413c30f4b0ec483518cba51ecfe89d698919ce39a7b4e9fa779043bbdc78351764d6bdc0e3c6d99759c4700e3c186cbd27707b65466b1fb33be249f4df4f5e9b315b1cbbe9ca765e2d4d404481455367cf89e5a2457df680d891a44bce497bd148582d87d2011bbdfe1e0d91b49a8d552526305434086c58233a5ee6c55300c82ac5e945b010200358707205419'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-45a8-6ee8-8002-e279ce80a272', '6e1755ef-5b3c-b1a4-fde8-bf0cb694fcff', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd60a0005d09008612423340ab3407c3d82c3a86c35345d956daedc1d65d21e0b64fd9b56adb7660bd4dae4daf0875810ba4cf7bdfcde9338caaa28b4804340031003600f69fce9ba798bc12c2a3242ee54b316bc2e1c0a0c0240f81b0c5ac47e53956a49f181102038e0d51737c375f149a5675acd7d857775bf83dfce5eb7153ac365b542854a9dca51eecba0355ae2fe5cb13edddc365afae727c9dbe8961d7811ea9cf2d89a16326284700a52d7b2535887ace5b159f60369b4ce493532c16c8918be692b160e0e5140c4b2a2c09484139b23c27df125fa79bfc886b16d73a49839413b6e69a5d08a7dec6483f2d201c081adde9df3739b2adef9db4ce886fcfe9a11f94f30a545e982a04916b2410720b0010851d0832d0d4d497b5ae36aede31b763a7836886a30721630e9340a832'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', 'workflow:c88522c6-5fb8-497a-8955-1c183ee3cb67|teller:8ae4683f97b95211fab614e131f618f0', '1f2059e3-45d7-6863-8003-2979e03cd867', 'c7564b20-d885-4f4f-dcbd-e62e309ac42b', -3, '~__pregel_push, 0000000000, 0000000000', '|__interrupt__|', '\x28b52ffd20ea6d060032cd2f2e604b9b034054c20de89c11918f678ae9082310f1f1cd6e49ecae1d717f5b2e29fa11700b65edd6d193282f081ce2d5fde05ca9f1ddfa3499d29d7068396347f7c7de27138216a382aa1ac6474ec7268fd3f902a04a69465b5168c86b5196463c5a695155d7be94706672c6eaf6a22e413b49646c74896bf69693f6f9dad7b6390b6489b8a769204c7302c789b465a03d8d611ae6d1f122c4028301459f52aa80842e432817ba1e023634aa07870663954accaf323266d1501520b8a5b0a30310059280deb39143ec01'),
	('ce95c657-17c0-4b6e-ba57-7f492059249a', '', '1f2059e3-451e-6212-8000-23fb7613bb7a', 'c88522c6-5fb8-497a-8955-1c183ee3cb67', -3, '~__pregel_pull, workflow', '|__interrupt__|', '\x28b52ffd20ea6d060032cd2f2e604b9b034054c20de89c11918f678ae9082310f1f1cd6e49ecae1d717f5b2e29fa11700b65edd6d193282f081ce2d5fde05ca9f1ddfa3499d29d7068396347f7c7de27138216a382aa1ac6474ec7268fd3f902a04a69465b5168c86b5196463c5a695155d7be94706672c6eaf6a22e413b49646c74896bf69693f6f9dad7b6390b6489b8a769204c7302c789b465a03d8d611ae6d1f122c4028301459f52aa80842e432817ba1e023634aa07870663954accaf323266d1501520b8a5b0a30310059280deb39143ec01'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', '', '1f2059e3-4656-63d3-bfff-bbe5521a8124', 'd37b6079-9451-4340-7ab9-0e996a14ae8e', 0, '~__pregel_pull, __start__', '|branches|messages|__pregel_tasks|__pregel_tasks|', '\x28b52ffd6054003d070072ce312c604dd30114138043a9f0200b1d1289f2c1764936dba4366e2277e3bdafac4d595c9f268b8fb95b7f070048bb5321d4be30a048f46bd0ada9ad3e54150005173bfc66509d4ec958c724104d85220ea0eea5467b16211abf9525bddfde1a99f23e92757e48ece6250e83dfe7f56bed1f0801d11dac5eed7d188c09867d841636f6116a9645e7c3b07d6f18b78720d4c0e4a2607567d658992485e02316630f631c2aa3ae2614ed372553230d19ac32eaa5919fceeda107459070b136cc7e4254264ac1612e1dc70a005f1906c0f33ad9a1695f5dc302c589629806ddc41f4091c246cc3d'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-469a-6fe1-bfff-72584b2ab581', '98e0bd93-f58f-11e5-9284-dc6e991642fb', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x28b52ffd20c8bd0500524b2a2d604bd4013035d483a35b3fea4741f1a11e251c6f5b1bc99625b7b99bdc9d8081497a7023d6c8b582892e08a2d0119efda5cfaccfe4f834b2c80230ba170381e41c82f4a84069eb2c4b73d030cd79067ba95985794a1bc8785122b2f2ec78ac855547e3f5ef7525b4cdd3eaa5904643fa060aaace33d6f8de210d00fbc2a3f2569e6ec241812faf840abebca624593a1dc4f19383fcea02422002e3a117be7b2545963d94bb055b0603000b0501dd1c1f805065'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-46d8-6618-8001-9c9cd0426b8e', 'b7711406-bac7-65fa-a888-d8925eaae1f8', 0, '~__pregel_push, 0000000000, 0000000000', '|messages|branch:to:reason|', '\x28b52ffd600400f5060062cf342d706b7389c52fc4613a51b5d586824f5d055d834d91b853923642b64c92643f5d01c06db2b6db7bcb8eeeffbfbd1bd9ae3ca57ea95aa973428121342edc79b7e218afbcbe3f6c7ef5c19f9a510941e3e6401e8483538cba53ecfe891741518b1ca7cfe367a185206d238ddbc04a9c9b3c4dc0bda7cd813400c3c186cbd27707b65466b1fb33be2c9f5df4d5e9b335b1cbbe9ca7e6e2d4d404ca1455367ce89c6a2457ef88382c6a10f1925ff662140a62f78144ecfec78367ef24a1564b498d150c0019160bce94bab395c13089b27a516e050200358707205419'),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', '1f2059e3-4847-61e9-bfff-d339b6644caf', '293cd2d4-6571-3e5b-e679-85ef15f5324f', 0, '~__pregel_pull, __start__', '|messages|branch:to:reason|', '\x6d73677061636b3a9292a86d6573736167657391c7852494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a2676fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964b16f75747075745f686f6f6b2d71756572792192b06272616e63683a746f3a726561736f6ec0'),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', '1f2059e3-4867-64fe-8001-1649e9e165b6', '4e721de0-a2f7-e271-d20e-1b39bba976dd', 0, '~__pregel_push, 0000000000, 0000000000', '|messages|branch:to:reason|', '\x28b52ffd600100dd0600320f342c704b75f6ff87c5817c89379583036b1150188d4d914822373b29d94952bc2a028e6bd70805dca43e0a00e0c315d9ae3ca3fec85aa973a2c810002edc7937e29b475edf212abf4ac19f3a811e4fa35cc040110f4a31ea4ab1fb271e8e5b2875d639681dab0fe4388f83991ab7ca40cf321134eba8e7986520e34107ecd2f707be546ab1fb35c6145e93e8ebd3e74b62978d394f8ac4aba9091029aa6cf8f03da548b63ea0abed25bfecdd160c62f78144ecfe468367af24a15a5b498d150d0218160cce95baf335c9b208b28a557e050200358707205419'),
	('7590ebcb-b733-43af-a3d8-926ac21c2c0a', '', '1f2059e3-51bd-6ca0-bfff-083ecca97f0d', '7b631ed8-cf67-0fd5-a70b-e6fe872d744f', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c78d2494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a2676fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964b96b696c6c65645f61667465725f616e737765722d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('c3c9444a-1d0d-402f-9b6a-8566e17403bc', '', '1f2059e3-51fb-6224-bfff-388860dd7266', '8d6f6300-a937-33d1-3269-a667ad833284', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7802494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a2676fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac6b696c6c65642d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'audit:8b5da463-816e-0ef4-c392-c4dd35351e3f', '1f2059e3-46ae-6dc0-bfff-8c3f63301256', '26db0e74-f9a8-393b-e940-a8ae05573e54', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x28b52ffd20cadd0500724b2b2e60499c0330351823c36fe9280821075d4320aabf2632eccaee909195dde3066816902bfedb3f4247173a41105a02918b5270aaf482e88524d7af4d220bc02a5b0904ca031be334cbe2698cc60a5c2ccd5f81c3601e67810a03072a9e7488f07c3b1e5c61d7d1f8fdfbe519b16d5a59ae90868df5d714516f2aaf7cef9006003bc2e336dfa6ee41e1a03f2d8388feb4a424e14a5dd4f2928b7d6a8241a08162c172bcb53c21b20c9adcab686703000b0501dd1c1f805065'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-469c-6632-8000-751731c5efda', '74b9e8fd-d571-2bd2-4214-fedd77aded41', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd60b000ad0900f6d2433450a5380730b5f24a87b45ba3003efbd5e8c69503b9d563634b053649b22749922472b265b08098cdd52e7f762e2822bbaa6a36043500330037003e2f6f1558d966f4a9940c9a78db6fb358f1706050e0a10c81f4cd22b494af382d570d8980c81140e33dd9bd310b8eab2a91b5e9580cfc2cf91b83ed36d3bc2f289379d4e3c208af7acfd7f630d5f3b78d59e6e527f0348cdf5ff51a630b6b96fdc348a18d2fa721926e3acfd7d6751d078dd7caf14292e4145154241a88446bd294c83449124ba8b628928962c94748d2cded5afb291a63db51deb476f92e1f99c349db099db77679c8a5f19dd372c588702800f08af3c3dab3af06e187f38dc96ef9403894b4f282a5191e2690263d9922cb130c00e0871d5832d0d4d4e7b52e39eeefd1aa6472063b1644db22801132e63009842a03'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'audit:8b5da463-816e-0ef4-c392-c4dd35351e3f', '1f2059e3-46b0-66d0-8000-1e76531ed0a5', '7efa0577-bf4e-4dfc-c376-158d7ecdc297', 0, '~__pregel_pull, workflow', '|messages|', '\x28b52ffd20f68d0600820d302f706bd201bc8a8e6ec44cd218a0f78f69627c1c306d2532c896b4a96c9bc8bd93a799f52aba116984a8bb7f0900e01390c5fbee9d15cb779e4c30a7f009ab140e0ce11b8331b6e64a0aef071c899aa0e8f138a40932a543399ec71d410481a4e8a11c8812c0706ac164f5bde82d6929f405e6dec23865d97e7586e17df7ce8a256fb438afcd02bfeb140983dfa8adce7db31969805637b9a6377b638b6840383090d0371a79c5c6561f696f0f2b2002322e2a9cefcc59651e2a059276eb71150400c18dc505e17b628e0d40a832'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', '', '1f2059e3-465a-6dc0-8000-51d6944d3209', '8b5da463-816e-0ef4-c392-c4dd35351e3f', 0, '~__pregel_push, 0000000000, 0000000000', '|branches|branch:to:merge|', '\x6d73677061636b3a9292a86272616e6368657381a5617564697483a474657874aa6175646974207468656ea56572726f72c0a574726965640092af6272616e63683a746f3a6d65726765c0'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-4713-635d-8002-2fc5ece8eb68', '43496eb2-5a3b-05b2-3fa8-306e630b5764', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd60a0008509008652433440a5b80dc318f3294f02b706cdff3a2c83470892601ba68d91dc58d98d20b8298548744305eeee6758cb672342ef948ba2ac7d1a350031003800b82f9537bb5a9925840db2c8d573b5d785c482428247761439b6d7abb22957ac3d392a06081e0134efb1ff9d62689a55b9fac6a701797be8dcb0b3d3e75fed7dc7a04c86b25cae164bdb612cf7b93ab544dc0ee2b2bece724ebbbe696d761848e8d29803f1311e2837019d2debcb89d0fc9c7d654c924a8291838a32e8c9844d1249044a55449a144808983461954008ca0df6393d779c76dd646ffc6601f96a8e06ab376cef37cb11e5368eb1f6d4a0783000f8ca777ed3a3e3fbde47fb8ed86ff94cfc8372b643951b1e6ca2a88a9a380c0b0010851d0832d0d4d497b5ae36aede31b763a7836886a30721630e9340a832'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', 'teller:b76b376e-d8ad-5695-a546-c4d93e0866f7', '1f2059e3-472d-656e-8003-f2df2c5195c2', '6743523f-6053-59db-ec43-d43ba0629f58', -3, '~__pregel_push, 0000000000, 0000000000', '|__interrupt__|', '\x28b52ffd20ea750600320d302f504d9b03d0f4b9442ca20ea83f06a68e505651cbaf37bb25b8b4f520fae473493954111902cbe23f5a85d1cc6c562bd55de16ca9f19d7a3499d2b58868396347f7c7de29d3717603439a1a46899c8e511ea3b3064095d07cd6d2d09097aa2ca5f8b39292a6ae7d88e1cce48cd56d251d7236aae0d8e713d7ec2d27ed73b54d6409061ac6e0b5c51cbc17306ebd26d2565bab495c837cbc38e1f09070d1a7952a30a1cb10ca752a89808ecb04f1b8305629c4fc2a2363191013c2825b0afb090310059280deb39143ec01'),
	('5f446b16-e3a6-437b-a625-213f80797dd2', '', '1f2059e3-465a-6dc0-8000-51d6944d3209', 'b76b376e-d8ad-5695-a546-c4d93e0866f7', -3, '~__pregel_push, 0000000001, 0000000000', '|__interrupt__|', '\x28b52ffd20ea750600320d302f504d9b03d0f4b9442ca20ea83f06a68e505651cbaf37bb25b8b4f520fae473493954111902cbe23f5a85d1cc6c562bd55de16ca9f19d7a3499d2b58868396347f7c7de29d3717603439a1a46899c8e511ea3b3064095d07cd6d2d09097aa2ca5f8b39292a6ae7d88e1cce48cd56d251d7236aae0d8e713d7ec2d27ed73b54d6409061ac6e0b5c51cbc17306ebd26d2565bab495c837cbc38e1f09070d1a7952a30a1cb10ca752a89808ecb04f1b8305629c4fc2a2363191013c2825b0afb090310059280deb39143ec01'),
	('turn/input_hook', '', '1f2059e3-47da-697f-8000-f3045da23018', 'ffd0402a-2044-5192-7806-1d9ac734a1de', -3, '~__pregel_pull, call', '|__interrupt__|', '\x6d73677061636b3a9192ad5f5f696e746572727570745f5fc76e2091c76a2594af6c616e6767726170682e7479706573a9496e746572727570749083a26964d9206536306266376263653837313561653538663062386665313764353863393466af726573706f6e73655f736368656d61c0a576616c7565b057686174207368616c6c204920646f3f'),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', '1f2059e3-4848-6339-8000-5e3e1331f15d', 'c45bf63c-53bd-3a01-83ae-35803b6db3dc', 0, '~__pregel_pull, reason', '|messages|__pregel_tasks|', '\x28b52ffd60ac00a509003653443450a5b60d30b5f2ea652b58411b582028235844cb6cda33ff6c4d3281c8767aa16d594e98950bd2b02222b6c7538f48973133fdc3360033003700102e2dc6a847b9daf93346e6587cedaf1662482c282468263f1e6d59f8eae409caca544005c181a300c65bb27b571959265190aff42a7d2bbf3df073e4efeab5577bbd2dcee5e2ac74927b9e3067919c7fedea9216bb02772b7e7792eb8aeba3d6beb3187430b6320153b3527b9eb06dbb88c038a50c35a228e12702356412a1747c22288afae948f324c28842910c74e2d4286ba7f7d7fdcb6e74c5759bac050f3993c5da0d9bf7adfc63ba6c49599902a070301070caf91f6dd9d67d6f93f900c97e6d26fcc549d9a1ce001a289240b8111e4813030b0030861d7832d0d4d4b7b56e3a8e4fd60e61c28cb84d12982663629340a832'),
	('c8a5c48b-e567-4d2f-babc-40c8975c117c', '', '1f2059e3-4882-62cf-8002-4fd142dffaef', '2ea7bfe0-13f7-a5c6-5a49-7b84f877c675', 0, '~__pregel_pull, reason', '|messages|', '\x28b52ffd20f84d0600924c2d2e706bd201e4eabf40bbe5e415ebfb73521b1f075a13992822374994dc544a993ccdac57a189babdb2e38aa82a7c01110bf6574dacdcf603b7140dafb5e36acc1d21699a0924201d08ead338028f27b3c1c89d27250f4c9c3430722b2add59f6159d12da123143ababa92b96c85d8aa71ab3f07ebe555afa1c4f4fa98cc263d411a2d5ee787b339f710a7583d9a59db663bc3018141040ec1d0ea51897db43c8dc5bc50340c605e529fb7b2a611c2803117e624f0a050006b3b5de3420e3c94fccb101085506'),
	('turn/output_hook', '', '1f2059e3-4843-64d4-8000-c6e36c10dddd', '770478e0-1b2a-cd7c-cc1a-e45d18ffb538', -3, '~__pregel_pull, call', '|__interrupt__|', '\x6d73677061636b3a9192ad5f5f696e746572727570745f5fc7682091c7642594af6c616e6767726170682e7479706573a9496e746572727570749083a26964d9206536633831303566386633623239653138643532376634316261376161646663af726573706f6e73655f736368656d61c0a576616c7565aa57686f207369676e733f'),
	('b169f1d1-c70f-4dfb-8fc9-c7c2166a9ca3', '', '1f2059e3-4901-61fc-bfff-f8ee3664c77b', 'c1c2ec0a-b5f7-1af3-546f-ba3ad392ad96', 0, '~__pregel_pull, __start__', '|messages|branch:to:workflow|', '\x6d73677061636b3a9292a86d6573736167657391c7832494bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a2676fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964af6c697374656e696e672d71756572792192b26272616e63683a746f3a776f726b666c6f77c0'),
	('b169f1d1-c70f-4dfb-8fc9-c7c2166a9ca3', '', '1f2059e3-4902-665a-8000-0dec554f073a', 'b816ce4c-267f-d968-d2de-07546c1ae9d1', -3, '~__pregel_pull, workflow', '|__interrupt__|', '\x6d73677061636b3a9192ad5f5f696e746572727570745f5fc77f2091c77b2594af6c616e6767726170682e7479706573a9496e746572727570749083a26964d9203832633366386337376165343732653230666264303532626334313235393936af726573706f6e73655f736368656d61c0a576616c756582a474797065a8666565646261636baa6368616e6e656c5f6964a7636f756e746572'),
	('7590ebcb-b733-43af-a3d8-926ac21c2c0a', '', '1f2059e3-51bf-6b85-8000-0d7ab42848e5', 'f5667f47-3fd6-f96c-0f34-92337e252c10', -3, '~__pregel_pull, workflow', '|__interrupt__|', '\x28b52ffd20ea750600320d302f604b9b0340d41d22a47346443e9e29a6238c40c4c737bb25b1bb5ee8fdfb7309918e805b9836f4675e83dc2108c22eb51de16ca9d0ddfa3499d2a578683961c376c7dc2933c6cdb0a0aa7e5022676394c3e98c0150a534a3b52cf4e3b52a4b251eadb4a8aa6b5f52383339616d7b5197e24e131a1b7dd29abde5a47dbe226f0a9c088479de2088b3cb38c63d90d3340f01e424037f743818c1d07050d1a7952a30a1cbefc98d1744c0c6a57a705c18ab54627e9590b10b87ca20a12d7d1d050310059280deb39143ec01');
INSERT INTO public.procrastinate_events VALUES
	(27, 14, 'deferred', '2027-01-01 04:45:45.559309+00'),
	(30, 14, 'started', '2027-01-01 04:45:45.578634+00'),
	(33, 17, 'deferred', '2027-01-01 04:45:46.061495+00'),
	(34, 17, 'started', '2027-01-01 04:45:46.069779+00');
INSERT INTO public.procrastinate_jobs VALUES
	(14, 'app', 'oxygraph.run', 2147483647, 'c3c9444a-1d0d-402f-9b6a-8566e17403bc', 'killed', '{"owner": ""}', 'doing', NULL, 0, false, 1),
	(17, 'app', 'oxygraph.run', 2147483646, '7590ebcb-b733-43af-a3d8-926ac21c2c0a', '0573c3a2-81ed-4d3b-a0c9-8d885bfed6bd', '{"owner": ""}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES
	(1, '2027-01-01 04:45:43.418955+00');
INSERT INTO public.store_migrations VALUES
	(0),
	(1),
	(2),
	(3);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 34, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 17, true);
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
