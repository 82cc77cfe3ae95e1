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
    rank integer := CASE WHEN due IS NULL THEN 0 ELSE -(NEW.created / 2)::integer END;
BEGIN
    PERFORM procrastinate_defer_jobs_v1(ARRAY[
        ROW(NEW.worker, 'oxygraph.run', rank, NEW.thread_id, NEW.run_id, '{}', due)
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
    call_stack bytea NOT NULL,
    is_saved integer NOT NULL,
    state integer NOT NULL,
    started double precision NOT NULL,
    finished double precision,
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
    metadata bytea NOT NULL,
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
CREATE TABLE public.oxy_memories (
    thread_id text NOT NULL,
    digest text NOT NULL,
    turn bytea NOT NULL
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
    result bytea
);
CREATE TABLE public.oxy_schema (
    version integer NOT NULL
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
CREATE TABLE public.oxy_value_holders (
    kind text NOT NULL,
    holder text NOT NULL,
    digest text NOT NULL
);
CREATE TABLE public.oxy_values (
    digest text NOT NULL,
    part integer NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.oxy_writes (
    thread_id text NOT NULL COLLATE pg_catalog."C",
    ns text NOT NULL COLLATE pg_catalog."C",
    checkpoint_id text NOT NULL COLLATE pg_catalog."C",
    task_id text NOT NULL COLLATE pg_catalog."C",
    idx integer NOT NULL,
    task_path text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL,
    value bytea NOT NULL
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
	('f116c41c4666a8d6d2778d9e350e53f6', 'gathered', '8494311d9b63c80c48b7cc8234e22123', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c227374616d70225d', 1, 3, 1798702867.2731764, 1798702867.2780998, '\x7b22617267756d656e7473223a7b2277686174223a226f70656e2061227d7d', '\x7b226f7574707574223a226f70656e2061207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ab6f70656e2061207468656ea5657874726180', NULL),
	('c249bc3bee7c8904105741b4cd49eb88', 'gathered', '9d93ccae3aa431e1f111db2e18d74679', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c227374616d70225d', 1, 3, 1798702867.2732728, 1798702867.278375, '\x7b22617267756d656e7473223a7b2277686174223a226f70656e2062227d7d', '\x7b226f7574707574223a226f70656e2062207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ab6f70656e2062207468656ea5657874726180', NULL),
	('3af9b8cb2bd6a1d6f18bb4653a4a780b', 'gathered', 'f4048803fee2fd25cedcea1c09b1118e', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c226465706f736974225d', 1, 3, 1798702867.2815104, 1798702867.2847948, '\x7b22617267756d656e7473223a7b2277686f223a2261227d7d', '\x7b226f7574707574223a226465706f7369742061207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742061207468656ea5657874726180', NULL),
	('375d012efc2239a0491575bc0d7863bd', 'gathered', 'd877c855dc62743f3327196c21bba50c', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c226465706f736974225d', 1, 3, 1798702867.281767, 1798702867.2850757, '\x7b22617267756d656e7473223a7b2277686f223a2262227d7d', '\x7b226f7574707574223a226465706f7369742062207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742062207468656ea5657874726180', NULL),
	('e31cc448602303f4472fa75555809849', 'gathered', '424dcccd31efb1c10d39d82ece785af2', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c227374616d70225d', 1, 3, 1798702867.287457, 1798702867.2893617, '\x7b22617267756d656e7473223a7b2277686174223a22746f74616c203230227d7d', '\x7b226f7574707574223a22746f74616c203230207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ad746f74616c203230207468656ea5657874726180', NULL),
	('a558e46529a6aae204dde0226651f6c4', 'gathered', 'root', '', 'agent', '\x5b2275736572222c226761746865726564225d', 1, 5, 1798702867.266339, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('349fed88890441572499bfaa3d818f7f', 'delegating', '424dcccd31efb1c10d39d82ece785af2', '96b7e698c7dc124868ad44e94b581203', 'tool', '\x5b2275736572222c2264656c65676174696e67222c227374616d70225d', 1, 3, 1798702867.4461777, 1798702867.4490538, '\x7b22617267756d656e7473223a7b2277686174223a226265666f7265227d7d', '\x7b226f7574707574223a226265666f7265207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ab6265666f7265207468656ea5657874726180', NULL),
	('8cd771e8325908cc94d3edb0d1e597a1', 'two_questions', '95b827cab787b9328770060ca4edb89e', '3afb9fb2439d20bee189d3fe6104e7d5', 'tool', '\x5b2275736572222c2274776f5f7175657374696f6e73222c227374616d70225d', 1, 3, 1798702867.3361588, 1798702867.3385167, '\x7b22617267756d656e7473223a7b2277686174223a226f6e65227d7d', '\x7b226f7574707574223a226f6e65207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a86f6e65207468656ea5657874726180', NULL),
	('3afb9fb2439d20bee189d3fe6104e7d5', 'two_questions', 'root', '', 'agent', '\x5b2275736572222c2274776f5f7175657374696f6e73225d', 1, 5, 1798702867.307628, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('2e3c4392f266fcb380174f3fae2a7a79', 'two_approvals', '8cdac8eeed1be17ea1fcb964381e13c0', '70d407422cc83076b5521093e14bd139', 'tool', '\x5b2275736572222c2274776f5f617070726f76616c73222c22706179225d', 1, 5, 1798702867.3568552, NULL, '\x7b22617267756d656e7473223a7b22616d6f756e74223a327d7d', NULL, NULL, NULL),
	('b308dd3ba0a1189aca1d9e6476e720aa', 'two_approvals', '709ac1ef1d227ea0bc22bcea44a8d087', '70d407422cc83076b5521093e14bd139', 'tool', '\x5b2275736572222c2274776f5f617070726f76616c73222c22706179225d', 1, 3, 1798702867.3567688, 1798702867.3886497, '\x7b22617267756d656e7473223a7b22616d6f756e74223a317d7d', '\x7b226f7574707574223a227061792031207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa7061792031207468656ea5657874726180', NULL),
	('70d407422cc83076b5521093e14bd139', 'two_approvals', 'root', '', 'agent', '\x5b2275736572222c2274776f5f617070726f76616c73225d', 1, 5, 1798702867.3538322, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('4a15f1e9562cf0728d0847d22658b7ef', 'delegating', 'a8893f82080f67fa0ca12a9dddeff2b9', 'e3bef753ca36d9d3e162bd72c35c63e2', 'llm', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572222c2264656661756c745f6c6c6d225d', 1, 3, 1798702867.4531162, 1798702867.455547, '\x016095023d0d00065b4a21304fd40683d19cb6382637146ca249cd9f40acc7b3c13ebd3cb62a6e47644484203e00430040006c6134d0e434aef9cada75d0a449e1b5db4746d55feb96eb2d6ffba04953a279c64ef69c21b73ed547c63586de3aaabee60b9e1c97c439b7fc8eecdef6210a0b0d09bf434bf7aaf339b41c644778ed46c8f261c8c0d6d4b68d83ced9ede4759011609065a3401670a54f3d1fd014313459f39523f5a9e74817570a345dd1cd76327744f3966381efd5afc1936e2b716768aac6c6f2193a3ec4b002aff9b5f2405344141de9e247be566bce00aa8f74084d0a33887ab51c9e6df306761e91e65c0f5114111d04878ee148909739bfe68f70afc65871ea6da1b33dc29dcd79ed76b3475d7d83a029795ba01e55bfb1cb3baf340b99b585ce00f76efb09b60f7346032c2010c68c53357a03a10073c8801bc3267423930d3618f947ce20dc9030c577211235645b729bc3171668e7a114ebeda5c4fde7c2d600c3863786c41f03e6a70cba6075944233984280a1b94a4da887d9a80f0cc39d972a92034c39534aab219ba1a85cd5ccacc706d5b034ccf5e252d8a5ba034f2a6236399b15', '\x0120ad15020014027b5c7374616d70776861745c223a5c2250617920345c227d7d3139372c313332310900fce710ab0022dc304b807146280124833b20fd74406d97ce03d3377210', '\x012099dd0100e0d9327374616d7077686174223a225061792034227d7d82ccc50dccd20900e6810992071e6c3c506e800ae18158e529907753c8dd1ae836123808', NULL),
	('7aecd2dc9a0e83272c264fc1ec6bfc04', 'rejected', '424dcccd31efb1c10d39d82ece785af2', 'ff6f9091d83d0ea1081aa7f503afab77', 'tool', '\x5b2275736572222c2272656a6563746564222c22706179225d', 1, 6, 1798702867.4077296, 1798702867.4290876, '\x7b22617267756d656e7473223a7b22616d6f756e74223a337d7d', '\x7b226f7574707574223a224120706572736f6e2072656a656374656420746869732063616c6c2e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746506a66f7574707574bc4120706572736f6e2072656a656374656420746869732063616c6c2ea5657874726180', NULL),
	('196f6feb71719107262e71e1d99cfb4f', 'rejected', '95b827cab787b9328770060ca4edb89e', 'ff6f9091d83d0ea1081aa7f503afab77', 'tool', '\x5b2275736572222c2272656a6563746564222c22706179225d', 1, 5, 1798702867.4309614, NULL, '\x7b22617267756d656e7473223a7b22616d6f756e74223a337d7d', NULL, NULL, NULL),
	('ff6f9091d83d0ea1081aa7f503afab77', 'rejected', 'root', '', 'agent', '\x5b2275736572222c2272656a6563746564225d', 1, 5, 1798702867.4052396, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('c53435ea199dfc8d377a5d54565b1e44', 'delegating', '729201713ec87f5a42bdaa0522bcc893', 'e3bef753ca36d9d3e162bd72c35c63e2', 'tool', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572222c227374616d70225d', 1, 3, 1798702867.458175, 1798702867.4586933, '\x7b22617267756d656e7473223a7b2277686174223a225061792034227d7d', '\x7b226f7574707574223a225061792034207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa5061792034207468656ea5657874726180', NULL),
	('1e41e83a7d8597b70ed553a2a09ff82a', 'delegating', '41e29105ab04301458c474148f6f8222', 'e3bef753ca36d9d3e162bd72c35c63e2', 'llm', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572222c2264656661756c745f6c6c6d225d', 1, 3, 1798702867.46115, 1798702867.46172, '\x016002004d0300f4037374616d70776861745c223a5c2250617920345c227d7d207468656e6138383933663832303830663637666130636131326139646464656666326239327d7d0c00e80aac5f4fe014c157cc04284458804b6006057381697306d405728123907e1781a5b1090983', '\x0120a5d50100d07b5c706179616d6f756e745c223a347d7d3232302c31323233320900f4677b8800229c304b407146740092891d904e3aa0064be781e91b3908', '\x012093b50100b8d92c706179616d6f756e74223a347d7d82ccdc0caccce80900e08109d600e47077a08c80b2ed406cea1488bb29e46e0d741b091c04', NULL),
	('b479cf1cb26c9ba6d678f9873213b4c9', 'delegating', '3dd57032b1819fa7bf77c8d37167858e', 'e3bef753ca36d9d3e162bd72c35c63e2', 'tool', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572222c22706179225d', 1, 5, 1798702867.464161, NULL, '\x7b22617267756d656e7473223a7b22616d6f756e74223a347d7d', NULL, NULL, NULL),
	('e3bef753ca36d9d3e162bd72c35c63e2', 'delegating', '95b827cab787b9328770060ca4edb89e', '96b7e698c7dc124868ad44e94b581203', 'agent', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572225d', 1, 5, 1798702867.4504778, NULL, '\x7b22617267756d656e7473223a7b227175657279223a225061792034227d7d', NULL, NULL, NULL),
	('96b7e698c7dc124868ad44e94b581203', 'delegating', 'root', '', 'agent', '\x5b2275736572222c2264656c65676174696e67225d', 1, 5, 1798702867.4435773, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('3a7f2e1f814da1b6ea946dc3fb552009', 'panel', 'f8f0b070bdaf35d9dfe654d5300bc342', 'f53f4785972da640f3eb9b804675bf83', 'tool', '\x5b2275736572222c2270616e656c222c226175646974222c227374616d70225d', 1, 3, 1798702867.4814816, 1798702867.4849002, '\x7b22617267756d656e7473223a7b2277686174223a226175646974227d7d', '\x7b226f7574707574223a226175646974207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa6175646974207468656ea5657874726180', NULL),
	('f53f4785972da640f3eb9b804675bf83', 'panel', 'c1df33ac6c4a168bb15f8e1754e3b069', '791a42f5875527eba5a75e0e3a0645ef', 'agent', '\x5b2275736572222c2270616e656c222c226175646974225d', 1, 3, 1798702867.476934, 1798702867.48955, '\x7b22617267756d656e7473223a7b227175657279223a225061792036227d7d', '\x7b226f7574707574223a226175646974207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa6175646974207468656ea5657874726180', NULL),
	('7f20f901b0470d4882f2ba36754d0782', 'panel', '03dcc6708edc008c9bb047d90746a570', '60d40e5fae2d964575339e601baf8ccf', 'llm', '\x5b2275736572222c2270616e656c222c2274656c6c6572222c2264656661756c745f6c6c6d225d', 1, 3, 1798702867.4953737, 1798702867.4958985, '\x016002004d0300f4037374616d70776861745c223a5c2250617920365c227d7d207468656e3437323836386261646262623466356238633834613666646230346136633637327d7d0c00e80aac5f4fe014c157cc04284458804b6006057381697306d405728123907e1781a5b1090983', '\x0120a5d50100d07b5c706179616d6f756e745c223a367d7d3232302c31323233320900f4677b8800229c304b407146740092891d904e3aa0064be781e91b3908', '\x012093b50100b8d92c706179616d6f756e74223a367d7d82ccdc0caccce80900e08109d600e47077a08c80b2ed406cea1488bb29e46e0d741b091c04', NULL),
	('60d40e5fae2d964575339e601baf8ccf', 'panel', '4a271913d28ea938bc7f6e64a3fb350c', '791a42f5875527eba5a75e0e3a0645ef', 'agent', '\x5b2275736572222c2270616e656c222c2274656c6c6572225d', 1, 5, 1798702867.4775674, NULL, '\x7b22617267756d656e7473223a7b227175657279223a225061792036227d7d', NULL, NULL, NULL),
	('f5cfc4183dbb13a9f9fa6d8e433e1836', 'input_hook', 'root', '', 'agent', '\x5b2275736572222c22696e7075745f686f6f6b225d', 1, 5, 1798702867.5124292, NULL, NULL, NULL, NULL, NULL),
	('dfb37bfe67a22335be8fc54156613d22', 'panel', '472868badbbb4f5b8c84a6fdb04a6c67', '60d40e5fae2d964575339e601baf8ccf', 'llm', '\x5b2275736572222c2270616e656c222c2274656c6c6572222c2264656661756c745f6c6c6d225d', 1, 3, 1798702867.483046, 1798702867.4866247, '\x016095023d0d00065b4a21304fd40683d19cb6382637146ca249cd9f40acc7b3c13e9d3eb62a6e47644484203e00430040006c6134d0e434aef9cada75d0a449e1b5db4746d55feb96eb2d6ffba04953a279c64ef69c21b73ed547c63586de3aaabee60b9e1c97c439b7fc8eecdef6210a0b0d09bf434bf7aaf339b41c644778ed46c8f261c8c0d6d4b68d83ced9ede4759011609065a3401670a54f3d1fd014313459f39523f5a9e74817570a345dd1cd76327744f3966381efd5afc1936e2b716768aac6c6f2193a3ec4b002aff9b5f2405344141de9e247be566bce00aa8f74084d0a33887ab51c9e6df306761e91e65c0f5114111d04878ee148909739bfe68f70afc65871ea6da1b33dc29dcd79ed76b3475d7d83a029795ba01e55bfb1cb3baf340b99b585ce00f76efb09b60f7346032c2010c68c53357a03a10073c8801bc3267423930d3618f947ce20dc9030c577211235645b729bc3171668e7a114ebeda5c4fde7c2d600c3863786c41f03e6a70cba6075944233984280a1b94a4da887d9a80f0cc39d972a92034c39534aab219ba1a85cd5ccacc706d5b034ccf5e252d8a5ba034f2a6236399b15', '\x0120ad15020014027b5c7374616d70776861745c223a5c2250617920365c227d7d3139372c313332310900fce710ab0022dc304b807146280124833b20fd74406d97ce03d3377210', '\x012099dd0100e0d9327374616d7077686174223a225061792036227d7d82ccc50dccd20900e6810992071e6c3c506e800ae18158e529907753c8dd1ae836123808', NULL),
	('84bdd9c08e86c815c5c4ef4ad378757f', 'panel', 'ea99b0a38a9f15b9daea0c78183db223', '60d40e5fae2d964575339e601baf8ccf', 'tool', '\x5b2275736572222c2270616e656c222c2274656c6c6572222c227374616d70225d', 1, 3, 1798702867.4905553, 1798702867.4909637, '\x7b22617267756d656e7473223a7b2277686174223a225061792036227d7d', '\x7b226f7574707574223a225061792036207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa5061792036207468656ea5657874726180', NULL),
	('1530fcaddfa2639e3f8faa438104aaf3', 'panel', 'b87fa0d67b9515f0490726f00ad61aff', '60d40e5fae2d964575339e601baf8ccf', 'tool', '\x5b2275736572222c2270616e656c222c2274656c6c6572222c22706179225d', 1, 5, 1798702867.4987667, NULL, '\x7b22617267756d656e7473223a7b22616d6f756e74223a367d7d', NULL, NULL, NULL),
	('791a42f5875527eba5a75e0e3a0645ef', 'panel', 'root', '', 'agent', '\x5b2275736572222c2270616e656c225d', 1, 5, 1798702867.47364, NULL, '\x7b22617267756d656e7473223a7b227175657279223a225061792036227d7d', NULL, NULL, NULL),
	('6ff9cd7ae4e1e99891def472e841a6d9', 'output_hook', '1b98905f5f61be5be7ea464cc8fb6f89', 'c4ebb57bd62842f6765e02ab61803535', 'llm', '\x5b2275736572222c226f75747075745f686f6f6b222c2264656661756c745f6c6c6d225d', 1, 3, 1798702867.5258758, 1798702867.5268998, '\x016092022d0d00d6da4921404dd406bbb10d49914d2e0e48fb0b1acd5bb9870618a7624e0812df6c86618c093e00430040004ae12bd0e434acf949ee3268d29470eef68fafe9679a7235e56b1b34695a289eaf513d57c7abade91f638b51cb5fd3573cc117bf8430c794db4fd9d73604090a0b08b743a9fba6f13994cea9239cbbd1297cd431d78abab6619039bb8dbcce310418a770499c0a78d2d63c1fd014318aaaf9c991da9ae748154f08343dd1c576307644d1d2a1b8f7eab7e08b5e0b6167149bbec6f219323ea46ee2aef84c34d0f4104547aaf89167aee50cd0f491eea02961c69dbe51ecae7679e31a7f4833e60351f4101dcb1c8be355ceaff823dcb9f826acf95ae86a8f70e372cedd5ef6a7ab5f0e342dde14a7bfa6df58e58d4f963c566ba13380bdd73e42edc33843032c2010c68c53357a03a10073c8801bc3267423930d3618f947ce20dc9030c577211235645b729bc3171668e7a114ebeda5c4fde7c2d600c3863786c41f03e6a70cba6075944233984280a1b94a4da887d9a80f0cc39d972a92034c39534aab219ba1a85cd5ccacc706d5b034ccf5e252d8a5ba034f2a6236399b15', '\x0120aafd0100f87b5c7374616d70776861745c223a5c22676f5c227d7d3139372c31323230390900f9677b9c0022c4304b687146100124ab3b20fd74406d97ce03d3377210', '\x012096c50100c8d92f7374616d7077686174223a22676f227d7d82ccc50cccd10900e3810986071e0c3c506e800aef402cf11488be29646c0df418090c04', NULL),
	('7cdc06db9a5c8ddb0498bec39d137886', 'output_hook', '26916afeecc1a4fe6b6f7fa6f95052e0', 'c4ebb57bd62842f6765e02ab61803535', 'llm', '\x5b2275736572222c226f75747075745f686f6f6b222c2264656661756c745f6c6c6d225d', 1, 3, 1798702867.5326505, 1798702867.533031, '\x0120fc65030014047374616d70776861745c223a5c22676f5c227d7d676f207468656e3162393839303566356636316265356265376561343634636338666236663839222c22327d7d0c001682122c69107b378187c104283858c04a6086037301687306c805729523907e1781a5b1090983', '\x01207725010070676f207468656e3231382c3232320600c6e710e9cf88cdcbc56e9511f06762e9c71908', '\x01206d3d010078a7676f207468656e82ccda02acccdc0700ba8109a63f73f836504640596d2016ad81be2381ad', NULL),
	('c4ebb57bd62842f6765e02ab61803535', 'output_hook', 'root', '', 'agent', '\x5b2275736572222c226f75747075745f686f6f6b225d', 1, 5, 1798702867.5236428, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('9005c2be02b72c787d4345efbe659967', 'listening', 'root', '', 'agent', '\x5b2275736572222c226c697374656e696e67225d', 1, 5, 1798702867.543518, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('64dff96243c55748c00008dd202af5f1', 'killed', 'root', '', 'agent', '\x5b2275736572222c226b696c6c6564225d', 1, 2, 1798702868.0096412, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('8bd463af08b8fbc9d2a8e748c455a9f1', 'killed_after_answer', 'root', '', 'agent', '\x5b2275736572222c226b696c6c65645f61667465725f616e73776572225d', 1, 2, 1798702868.021508, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('e0027d3eb698c18a31a47dc1567dd185', 'killed_after_answer', '2e4cc8baba5b90fab79e55ad6e7020d4', '8bd463af08b8fbc9d2a8e748c455a9f1', 'tool', '\x5b2275736572222c226b696c6c65645f61667465725f616e73776572222c2277697265225d', 1, 2, 1798702868.0988064, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('b0681ac42b1765586ac7c844c5af0459', 'output_hook', '42466e61d069fe14a53350b989079711', 'c4ebb57bd62842f6765e02ab61803535', 'tool', '\x5b2275736572222c226f75747075745f686f6f6b222c227374616d70225d', 1, 3, 1798702867.5299098, 1798702867.530265, '\x7b22617267756d656e7473223a7b2277686174223a22676f227d7d', '\x7b226f7574707574223a22676f207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a7676f207468656ea5657874726180', NULL),
	('5fbfbe47eb86be7a72d6382edda94775', 'listening', '95b827cab787b9328770060ca4edb89e', '9005c2be02b72c787d4345efbe659967', 'tool', '\x5b2275736572222c226c697374656e696e67222c227374616d70225d', 1, 3, 1798702867.9906206, 1798702867.9930396, '\x7b22617267756d656e7473223a7b2277686174223a22726564227d7d', '\x7b226f7574707574223a22726564207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a8726564207468656ea5657874726180', NULL),
	('e787efeb7c61394af36c074a8f736f38', 'killed', '424dcccd31efb1c10d39d82ece785af2', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c227374616d70225d', 1, 3, 1798702868.0138993, 1798702868.0185933, '\x7b22617267756d656e7473223a7b2277686174223a227477696e227d7d', '\x7b226f7574707574223a227477696e207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a97477696e207468656ea5657874726180', NULL),
	('bce401becb68bbac4225ec0bc824c616', 'killed', '95b827cab787b9328770060ca4edb89e', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c227374616d70225d', 1, 3, 1798702868.0206108, 1798702868.0241346, '\x7b22617267756d656e7473223a7b2277686174223a227477696e227d7d', '\x7b226f7574707574223a227477696e207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a97477696e207468656ea5657874726180', NULL),
	('04f70322b26185fc9c23abf1293fdf44', 'killed', '709ac1ef1d227ea0bc22bcea44a8d087', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c226465706f736974225d', 1, 3, 1798702868.0303652, 1798702868.0423672, '\x7b22617267756d656e7473223a7b2277686f223a2263227d7d', '\x7b226f7574707574223a226465706f7369742063207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742063207468656ea5657874726180', NULL),
	('e51bddf857bffa04981630b08359cff1', 'killed', '8cdac8eeed1be17ea1fcb964381e13c0', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c226465706f736974225d', 1, 3, 1798702868.0304902, 1798702868.04283, '\x7b22617267756d656e7473223a7b2277686f223a2264227d7d', '\x7b226f7574707574223a226465706f7369742064207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742064207468656ea5657874726180', NULL),
	('84e37fb084dc3d94fe5517254b71ba7b', 'killed', '2e4cc8baba5b90fab79e55ad6e7020d4', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c2277697265225d', 1, 2, 1798702868.0455048, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('4faab4843afbbb4ee8b3a981ee1b7ad9', 'killed_after_answer', '95b827cab787b9328770060ca4edb89e', '8bd463af08b8fbc9d2a8e748c455a9f1', 'tool', '\x5b2275736572222c226b696c6c65645f61667465725f616e73776572222c22706179225d', 1, 3, 1798702868.0662494, 1798702868.0970602, '\x7b22617267756d656e7473223a7b22616d6f756e74223a357d7d', '\x7b226f7574707574223a227061792035207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa7061792035207468656ea5657874726180', NULL);
INSERT INTO public.oxy_checkpoints VALUES
	('873e4e9b-36d6-4351-85fa-e8b39c56f828', '', '1f204ed8-a1b3-6ba6-bfff-f6fc672b5295', NULL, '|__start__|', '\x0120721d010060a5ff0001a8676564a672756e070033b9cc9d1b56291a5e4630199a6106041e116c05', '\x01606a00c50300740432362d31322d33315430373a34313a30372e323730373431663230346564382d613162332d366261362d626666662d663666633637326235323935c795a2676fae6765648181910f003ec42613c5041622be8ba207d8ae8a988349d9620740013fca5fa05b3c631ce589e99d9e779978cf928191c040'),
	('873e4e9b-36d6-4351-85fa-e8b39c56f828', '', '1f204ed8-a1b6-64be-8000-51395aefafaa', '1f204ed8-a1b3-6ba6-bfff-f6fc672b5295', '|branch:to:workflow|', '\x012071e5000058000102a8676564a672756e050033b9c89d1b4e291a4e46c4a31dac', '\x01601700950300a40432362d31322d33315430373a34313a30372e32373137383931663230346564382d613162362d363462652d383030302d353133393561656661666161b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('c57dceb9-69c4-41d8-a391-95257fc7cbd3', '', '1f204ed8-a212-65f8-bfff-18a771d6cf1c', NULL, '|__start__|', '\x01207c45010088a5ff0001ad74776f5f696f6e73a672756e070038273f2a0bad520abc8c603234c30c083c22d80a', '\x01606f00f50300d40432362d31322d33315430373a34313a30372e33303935303931663230346564382d613231322d363566382d626666662d313861373731643663663163c79aa2676fb374776f5f696f6e738181910f0043c42618c58418223e8ea207d84e8b98c34ad912f1b2a01fe52fd02d9e318ef2c4f44eefb14c6666c9d848e020'),
	('c57dceb9-69c4-41d8-a391-95257fc7cbd3', '', '1f204ed8-a214-619d-8000-cf02b46b64c4', '1f204ed8-a212-65f8-bfff-18a771d6cf1c', '|branch:to:workflow|', '\x01207b15010080000102ad74776f5f696f6e73a672756e05003827372a0b9d520a9c8c88473b5801', '\x01601700950300a40432362d31322d33315430373a34313a30372e33313032313331663230346564382d613231342d363139642d383030302d636630326234366236346334b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('732e881d-02d2-471a-ac1f-35bfb774d03d', '', '1f204ed8-a282-6597-bfff-59b377f999b3', NULL, '|__start__|', '\x01207c550100b0a5ff0001ad74776f5f617070726f76616c73a672756e060070cea052b476192164688019106e447010', '\x01606f00050400240532362d31322d33315430373a34313a30372e33353533373331663230346564382d613238322d363539372d626666662d353962333737663939396233c79aa2676fb374776f5f617070726f76616c738181910e0043c42618c58418223e8ea207d84e8b988395b2ad1fe50fd02d9e318ef2c4f44eefb14c6666c9d848e020'),
	('732e881d-02d2-471a-ac1f-35bfb774d03d', '', '1f204ed8-a283-6bda-8000-0ca7c1af8e4f', '1f204ed8-a282-6597-bfff-59b377f999b3', '|branch:to:workflow|', '\x01207b250100a8000102ad74776f5f617070726f76616c73a672756e040070ce9052b43619918c760002', '\x01601700950300a40432362d31322d33315430373a34313a30372e33353539343331663230346564382d613238332d366264612d383030302d306361376331616638653466b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('12582fbf-8dd8-4416-b534-6d2088f42161', '', '1f204ed8-a2ff-68a4-bfff-27abebf1c134', NULL, '|__start__|', '\x0120722d010088a5ff0001a872656a6563746564a672756e060033f95729055e4630199a6106041e116c05', '\x01606a00dd0300d40432362d31322d33315430373a34313a30372e34303636353331663230346564382d613266662d363861342d626666662d323761626562663163313334c795a2676fae72656a65637465648181910e003ec42613c5041622be8ba207d8ae8a988349d9be8ff207e816cf184779627aa7f7582633b3646c247010'),
	('12582fbf-8dd8-4416-b534-6d2088f42161', '', '1f204ed8-a300-6b42-8000-a443ece461d7', '1f204ed8-a2ff-68a4-bfff-27abebf1c134', '|branch:to:workflow|', '\x012071f5000080000102a872656a6563746564a672756e040033f94f29054e46c4a31dac', '\x01601700c50300340532362d31322d33315430373a34313a30372e34303731323931663230346564382d613330302d366234322d383030302d613434336563653436316437b2776f726b666c6f778302028292a86d657373616765730c005948c495cc10bbc6e32464e65522405fdef52cb81be3fb22c2f21a9c5db32311ac'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', '', '1f204ed8-a35d-6621-bfff-207a689d55e9', NULL, '|__start__|', '\x0120763d010098a5ff0001aa64656c65676174696e67a672756e0600356555295abb8c103234c00c0837223808', '\x01606c00ed0300f40432362d31322d33315430373a34313a30372e34343530393131663230346564382d613335642d363632312d626666662d323037613638396435356539c797a2676fb064656c65676174696e678181910e0040c42615c5041722be8ca207d8ee8a98034ad9f68ff217e816cf184779627aa7f7582633b3646c247010'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', '', '1f204ed8-a35e-69e1-8000-185ad946f5a0', '1f204ed8-a35d-6621-bfff-207a689d55e9', '|branch:to:workflow|', '\x0120750d010090000102aa64656c65676174696e67a672756e040035654d295a9b8c48463b0001', '\x01601700950300a40432362d31322d33315430373a34313a30372e34343535393631663230346564382d613335652d363965312d383030302d313835616439343666356130b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a36d-69e0-bfff-c3c283804e93', NULL, '|__start__|', '\x01209d9d0200b403a5ff81a0d92431663230346564382d613335652d363965312d383030302d3138356164393436663561300001aa64656c65676174696e67a672756e070035658d2a5a0386415d0609190e3003ed8d080e02', '\x01608600d50400940632362d31322d33315430373a34313a30372e343531373431663230346564382d613336642d363965302d626666662d633363323833383034653933c7b1a550617920342665336265663735336361333664396433653136326264373263333563363365328101ad81910f005ac4262fc5042422de4c21822141106c1c47cc364265fb45ca0ad05b3c651ce589e99d9e779978cf928191c040'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a36e-6f23-8000-9d7d1d52ac79', '1f204ed8-a36d-69e0-bfff-c3c283804e93', '|branch:to:reason|', '\x01209c650200a4030081a0d92431663230346564382d613335652d363965312d383030302d3138356164393436663561300102aa64656c65676174696e67a672756e05003565852a5a8385414d0621a31d80', '\x01601100350300040432362d31322d33315430373a34313a30372e34353232383231663230346564382d613336652d366632332d383030302d396437643164353261633739830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a37b-6a24-8001-b86d32910876', '1f204ed8-a36e-6f23-8000-9d7d1d52ac79', '|__pregel_tasks|', '\x01209c650200a4030181a0d92431663230346564382d613335652d363965312d383030302d3138356164393436663561300203aa64656c65676174696e67a672756e05003565852a5a8385414d0621a31d80', '\x01608e00f50400d40632362d31322d33315430373a34313a30372e34353734363931663230346564382d613337622d366132342d383030312d62383664333239313038373691c754a57374616d7081a477686174a55061792034a26964a9366265376531663331030303830292a86d657373616765730f006fe824a598ef12c4c9fa892c23eb0e77cdfc81786c6d450faaa285d4c471e5ed2cdf173d96d7ccec1a1b891004'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a382-6e7e-8002-2cd96476716c', '1f204ed8-a37b-6a24-8001-b86d32910876', '|__pregel_tasks|branch:to:reason|', '\x01209c650200a4030281a0d92431663230346564382d613335652d363965312d383030302d3138356164393436663561300304aa64656c65676174696e67a672756e05003565852a5a8385414d0621a31d80', '\x016050000d0300f40332362d31322d33315430373a34313a30372e343630343531663230346564382d613338322d366537652d383030322d326364393634373637313663040404020a003a6f24685e12e012f9bce8d8dcce62ca8b02be6ff72e2fefd93530120108'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a38a-64db-8003-db5a6b13437f', '1f204ed8-a382-6e7e-8002-2cd96476716c', '|__pregel_tasks|', '\x01209c650200a4030381a0d92431663230346564382d613335652d363965312d383030302d3138356164393436663561300405aa64656c65676174696e67a672756e05003565852a5a8385414d0621a31d80', '\x01608e00850400d40532362d31322d33315430373a34313a30372e34363334383231663230346564382d613338612d363464622d383030332d64623561366231333433376691c74fa370617981a6616d6f756e7404a26964a9656464316261303634050505041000a65b001d3a7020ea430321053e91cf631d9b5db354201e00ade82655b4849a38a3bc1de0fba2c7f29a995d63231182'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', '1f204ed8-a3a6-6752-bfff-e882307d78e8', NULL, '|__start__|', '\x01206c450100b8a5ff0001a570616e656ca672756e5f6964a570616e656c05002aa5c0cb08264333cc80c02382ad', '\x0160ac00550500b2c61921b0a903cccbf650cc96f3175fb44b2a4041ee94378ea7364829492953bcd986e72390bb4b8e737884534816f07083083241ee09f749f43cc3d0389a6f082465a7c5479efe66867369f7e37baf80da7871dd72d8ccb3d4a754b3310b702e8a2d9c04b55015ae06150080c4263a84bf51810365151dc07697c41cd0ca7691951d086f00fe8ba7ccab3c03fb34e649689c3c4085b8123699ba7131ccf7b58fe58d33bbd1c6370401'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', '1f204ed8-a3a9-616e-8000-81c9f7bd65a5', '1f204ed8-a3a6-6752-bfff-e882307d78e8', '|branches|__pregel_tasks|', '\x01206b150100b0000102a570616e656ca672756e5f6964a570616e656c030029a5c0c98878b48315', '\x01607f00a50400840532362d31322d33315430373a34313a30372e34373630383931663230346564382d613361392d363136652d383030302d38316339663762643635613582a865738092c728a56175646990c729a674656c6c657202020282931400771430d802aad05d4431070531de3f91d9c6ba80512e6288c82004782a364ec1309a587b1370506f1f823b60be6f7f2caf99d93536122108'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'audit:98d69fe9-97ae-9e72-4dd0-b3e0bf3a2394', '1f204ed8-a3b3-6efb-bfff-0a25c9d04af8', NULL, '|__start__|', '\x012093a50200f403a5ff81a0d92431663230346564382d613361392d363136652d383030302d3831633966376264363561350001a570616e656ca672756e5f6964a570616e656c060051a5c0c03058ca2021c30166a0bd11c141', '\x01608600dd0400a40632362d31322d33315430373a34313a30372e34383035343431663230346564382d613362332d366566622d626666662d306132356339643034616638c7b1a550617920362666353366343738353937326461363430663365623962383034363735626638338101ad81910f005a6df2524c4022e2cd1422181204c1c671c46c2354b65fa4ac00bdc553c6519e98dee93d96c9cc2c191b091c04'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'audit:98d69fe9-97ae-9e72-4dd0-b3e0bf3a2394', '1f204ed8-a3b4-6fd0-8000-cdee158428a6', '1f204ed8-a3b3-6efb-bfff-0a25c9d04af8', '|branch:to:workflow|', '\x012092750200e4030081a0d92431663230346564382d613361392d363136652d383030302d3831633966376264363561350102a570616e656ca672756e5f6964a570616e656c040050a5c0b03058c82064b40310', '\x01601700950300a40432362d31322d33315430373a34313a30372e34383039373531663230346564382d613362342d366664302d383030302d636465653135383432386136b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3b7-6668-bfff-281160d2b25d', NULL, '|__start__|', '\x012093a50200f403a5ff81a0d92431663230346564382d613361392d363136652d383030302d3831633966376264363561350001a570616e656ca672756e5f6964a570616e656c060051a5c0c03058ca2021c30166a0bd11c141', '\x01608600b50400840632362d31322d33315430373a34313a30372e34383139363431663230346564382d613362372d363636382d626666662d323831313630643262323564c7b1a550617920362636306434306535666165326439363435373533333965363031626166386363668181910e005ac4262fc5042422be99a207d82e8e984384caf68b9415a0b778ca38ca13d33bbdc73299992563238183'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3b8-6141-8000-089a4c7adc45', '1f204ed8-a3b7-6668-bfff-281160d2b25d', '|branch:to:reason|', '\x012092750200e4030081a0d92431663230346564382d613361392d363136652d383030302d3831633966376264363561350102a570616e656ca672756e5f6964a570616e656c040050a5c0b03058c82064b40310', '\x01601100350300040432362d31322d33315430373a34313a30372e34383232343131663230346564382d613362382d363134312d383030302d303839613463376164633435830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'audit:98d69fe9-97ae-9e72-4dd0-b3e0bf3a2394', '1f204ed8-a3c7-681d-8001-252986d6991d', '1f204ed8-a3b4-6fd0-8000-cdee158428a6', '||', '\x012092750200e4030181a0d92431663230346564382d613361392d363136652d383030302d3831633966376264363561350203a570616e656ca672756e5f6964a570616e656c040050a5c0b03058c82064b40310', '\x01600e00d50300e40432362d31322d33315430373a34313a30372e34383835343731663230346564382d613363372d363831642d383030312d323532393836643639393164830203b2776f726b666c6f770383a88102910e000153082e992f0a897525a4738d1791c893ba1051a699d6daa48c7880efdb1fcb6b66768d8d440802'),
	('turn/input_hook', '', '1f204ed8-a401-601b-8000-63a1687af6c0', NULL, '|kept|branch:to:call|', '\x6d73677061636b3a83a6736f75726365a46c6f6f70a47374657000a7706172656e747380', '\x01600900bd0300d40432362d31322d33315430373a34313a30372e35313238393931663230346564382d613430312d363031622d383030302d36336131363837616636633082c0ae63616c6c8302028292a46b6570740e0008d3092a9961758d6749c80cb458d500e2ebbb9e20aec529d232be6f272cafc1d9353b12c10a'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a431-6dec-8002-86b59f22ce38', '1f204ed8-a42b-616f-8001-7e3dd8d3d6ba', '|__pregel_tasks|branch:to:reason|', '\x012077f5000068020304ab5f686f6f6ba672756e050036fbb598c74d29054e46c4a31dac', '\x01605000150300040432362d31322d33315430373a34313a30372e35333231323131663230346564382d613433312d366465632d383030322d383662353966323263653338040404020a003a6f24685e12e012f9bce8d8dcce62ca8b02be6f7f2caf99d93536122108'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a438-662c-8003-2800cbb82015', '1f204ed8-a431-6dec-8002-86b59f22ce38', '|__pregel_tasks|', '\x012077f5000068030405ab5f686f6f6ba672756e050036fbb598c74d29054e46c4a31dac', '\x01602d005d0300140432362d31322d33315430373a34313a30372e35333437383931663230346564382d613433382d363632632d383030332d32383030636262383230313505050404910d00455b08ef2a87dd258529918f898e85ed2cb84bc00d71417967c0f7458fe53533bbc646220401'),
	('turn/output_hook', '', '1f204ed8-a41c-6a04-8000-992a4c094366', NULL, '|kept|branch:to:call|', '\x6d73677061636b3a83a6736f75726365a46c6f6f70a47374657000a7706172656e747380', '\x01600900bd0300d40432362d31322d33315430373a34313a30372e35333534303431663230346564382d613431632d366130342d383030302d39393261346330393433363682c0ae63616c6c8302028292a46b6570740e0008d3092a9961758d6749c80cb458d500e2ebbb9e20aec529d232be6f272cafc1d9353b12c10a'),
	('3e579147-1b10-44d7-88df-b5a9947aab2c', '', '1f204ed8-a450-6fba-bfff-71f4f5c9e38f', NULL, '|__start__|', '\x01207435010090a5ff0001a96c697374656e696e67a672756e0600348f5229055e4630199a6106041e116c05', '\x01606b00fd0300e40432362d31322d33315430373a34313a30372e353434383731663230346564382d613435302d366662612d626666662d373166346635633965333866c796a2676faf6c697374656e696e67b08181910f003fc42614c58416223e8ca207d8674594a826b27b52b6f1a3fc01bac533c6519e98dee9799789f72c1918090c04'),
	('3e579147-1b10-44d7-88df-b5a9947aab2c', '', '1f204ed8-a452-61a4-8000-bf18477a7a14', '1f204ed8-a450-6fba-bfff-71f4f5c9e38f', '|branch:to:workflow|', '\x012073fd000088000102a96c697374656e696e67a672756e0400348f4a29054e46c4a31dac', '\x01601700950300a40432362d31322d33315430373a34313a30372e35343533323831663230346564382d613435322d363161342d383030302d626631383437376137613134b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('d1e0b52a-b897-4d0e-a58a-8df563b2ca4d', '', '1f204ed8-a8c5-6b83-bfff-c71858f0dc60', NULL, '|__start__|', '\x01206e550100c8a5ff0001a66b696c6c6564a672756e5f6964a66b696c6c656405002aa5c0cb08264333cc80c02382ad', '\x01606800cd0300b40432362d31322d33315430373a34313a30382e30313231303531663230346564382d613863352d366238332d626666662d633731383538663064633630c793a2676fac6b696c6c65648181910e003cc42611c5041522be8aa207d86e8a980349d9b68ff207e816cf184779627aa7f7582633b3646c247010'),
	('d1e0b52a-b897-4d0e-a58a-8df563b2ca4d', '', '1f204ed8-a8c7-6c65-8000-01b917175a36', '1f204ed8-a8c5-6b83-bfff-c71858f0dc60', '|branch:to:workflow|', '\x01206d250100c0000102a66b696c6c6564a672756e5f6964a66b696c6c6564030029a5c0c98878b48315', '\x01601700950300a40432362d31322d33315430373a34313a30382e30313239343931663230346564382d613863372d366336352d383030302d303162393137313735613336b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3ca-6c86-8001-d81a486c5ccc', '1f204ed8-a3b8-6141-8000-089a4c7adc45', '|__pregel_tasks|', '\x012092750200e4030181a0d92431663230346564382d613361392d363136652d383030302d3831633966376264363561350203a570616e656ca672756e5f6964a570616e656c040050a5c0b03058c82064b40310', '\x01608e00c50400440632362d31322d33315430373a34313a30372e34383938393431663230346564382d613363612d366338362d383030312d64383161343836633563636391c754a57374616d7081a477686174a55061792036a26964a96631333865383239610303038302921000a65bc01bba4b29667609e2947e22dfc83a86bb66f9403ca0b6a20755d1426ae2b8f27696ef8b1ecb6b66768d8d440802'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3d6-6669-8002-87582187456d', '1f204ed8-a3ca-6c86-8001-d81a486c5ccc', '|__pregel_tasks|branch:to:reason|', '\x012092750200e4030281a0d92431663230346564382d613361392d363136652d383030302d3831633966376264363561350304a570616e656ca672756e5f6964a570616e656c040050a5c0b03058c82064b40310', '\x01605000250300140432362d31322d33315430373a34313a30372e34393436343531663230346564382d613364362d363636392d383030322d383735383231383734353664ae040404020a003a6f24685e12e012f295908e2def2cadbc10e805718fe58d33bbd1c6370401'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3de-6af4-8003-9fe1fefb5a5e', '1f204ed8-a3d6-6669-8002-87582187456d', '|__pregel_tasks|', '\x012092750200e4030381a0d92431663230346564382d613361392d363136652d383030302d3831633966376264363561350405a570616e656ca672756e5f6964a570616e656c040050a5c0b03058c82064b40310', '\x01608e00850400d40532362d31322d33315430373a34313a30372e34393830343431663230346564382d613364652d366166342d383030332d39666531666566623561356591c74fa370617981a6616d6f756e7406a26964a9646562363736363266050505041000a65b001d3a7020ea430321053e91cf631d9b5db354201e00ade82655b4849a38a3bc1de0fba2c7f29a995d63231182'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a420-637b-bfff-17b13b9dd036', NULL, '|__start__|', '\x0120782d010070a5ff0001ab5f686f6f6ba672756e070036fbb998c75529055e4630199a6106041e116c05', '\x01606d00dd0300a40432362d31322d33315430373a34313a30372e35323438393731663230346564382d613432302d363337622d626666662d313762313362396464303336c798a2676fb15f686f6f6b8181910f0041c42616c58417223e8da207d80e8b98434ad96ab219e38ff267e916cf184779627aa7f7582633b3646c247010'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a421-61e7-8000-4f2944d95ddc', '1f204ed8-a420-637b-bfff-17b13b9dd036', '|branch:to:reason|', '\x012077f5000068000102ab5f686f6f6ba672756e050036fbb598c74d29054e46c4a31dac', '\x01601100350300040432362d31322d33315430373a34313a30372e35323532363531663230346564382d613432312d363165372d383030302d346632393434643935646463830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a42b-616f-8001-7e3dd8d3d6ba', '1f204ed8-a421-61e7-8000-4f2944d95ddc', '|__pregel_tasks|', '\x012077f5000068010203ab5f686f6f6ba672756e050036fbb598c74d29054e46c4a31dac', '\x01608b00a50400040632362d31322d33315430373a34313a30372e353239333431663230346564382d613432622d363136662d383030312d37653364643864336436626191c751a57374616d7081a477686174a2676fa26964a93831336561323639380303038302921000a35bc01bba332966f607e2147d221fc83a56bb66c9403c805ad18daa680b357146793bc0f745dee5e53dbb0646220001'),
	('71f151ac-2a30-4f8b-8015-ec0caff4fede', '', '1f204ed8-a8e8-6e08-bfff-310d0c728e5c', NULL, '|__start__|', '\x0120886d0100b0a5ff0001b36b696c6c65645f61667465725fa672756e07003e2b212a88954a29f03282c9d00c3320f088602b', '\x01607500350400840532362d31322d33315430373a34313a30382e30323635303931663230346564382d613865382d366530382d626666662d333130643063373238653563c7a0a2676fb96b696c6c65645f61667465725f616e737765728181910e0049c4261ec5841b223e91a207d80e8c988398b2cd1fe50fd02d9e318ef2c4f44eefb14c6666c9d848e020'),
	('71f151ac-2a30-4f8b-8015-ec0caff4fede', '', '1f204ed8-a8ea-6be8-8000-0f913c92e9fd', '1f204ed8-a8e8-6e08-bfff-310d0c728e5c', '|branch:to:workflow|', '\x0120873d0100a8000102b36b696c6c65645f61667465725fa672756e05003e2b112a88554a297032221eed6005', '\x01601700950300a40432362d31322d33315430373a34313a30382e30323732373231663230346564382d613865612d366265382d383030302d306639313363393265396664b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b');
INSERT INTO public.oxy_cluster VALUES
	('48e946a0-fd0c-42ba-9386-e11e5077dbaf');
INSERT INTO public.oxy_commits VALUES
	('8544c967-0f1c-4cc6-8ad4-dd29e98555d1', '8d1120ce-0377-493a-af44-e90e3ad61360', '2026-12-31 07:41:08.016654+00'),
	('51f6d83a-15e3-43b9-b730-5a21f625c318', '420b0332-2295-4539-ad6f-1742b8fbc473', '2026-12-31 07:41:08.099376+00');
INSERT INTO public.oxy_documents VALUES
	('approval', '', 'd23fcb9f5e31f9da849d86f2190783ba', '732e881d-02d2-471a-ac1f-35bfb774d03d', 1798702867.3580866, '\x6d73677061636b3aad74776f5f617070726f76616c73'),
	('approval', '', 'dc809b15db4617d0ebf41f6130278f11', '732e881d-02d2-471a-ac1f-35bfb774d03d', 1798702867.3581147, '\x6d73677061636b3aad74776f5f617070726f76616c73'),
	('approval', '', '5995e5ff71fe88cdae5aae9d735d62f4', '12582fbf-8dd8-4416-b534-6d2088f42161', 1798702867.4089284, '\x6d73677061636b3aa872656a6563746564'),
	('approval', '', 'a5bb6c826f1afa46bae9f5b9c977b9e4', '12582fbf-8dd8-4416-b534-6d2088f42161', 1798702867.4343667, '\x6d73677061636b3aa872656a6563746564'),
	('approval', '', '4644bfb20b5773e64166fc50107babda', '52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 1798702867.465381, '\x6d73677061636b3aaa64656c65676174696e67'),
	('approval', '', 'bcfb88b8b39d8c05ed708bd60912a39a', 'aac3985b-104f-402c-9c2b-ee18db07ad6f', 1798702867.5001845, '\x6d73677061636b3aa570616e656c'),
	('feedback_channel', '', 'counter', '3e579147-1b10-44d7-88df-b5a9947aab2c', 1798702867.987124, '\x6d73677061636b3aa96c697374656e696e67'),
	('approval', '', 'e1fdb49338b9d0d0aa85bce9056873e6', '71f151ac-2a30-4f8b-8015-ec0caff4fede', 1798702868.0713143, '\x6d73677061636b3ab36b696c6c65645f61667465725f616e73776572');
INSERT INTO public.oxy_events VALUES
	('gathered', 3, 'gathered', '\x0160a003350800428c231c90276903bb22726d9587ac2dd97677f2cbde4984360a797af3c1830329a5a19dccd37a88efd4a121754493b1fb143e7ac68590d21dabe00210f471200408831d38380c87610d0a6e14d3c494569488868e72ff1fd7f1ab0c23a4a4a5fc16804f23988a893814aeb60f22527ab960e35b74ef15ca760afed959ad2e1cdf28f39b9146e888f5ee57cdfc3a8dd90a28203082223024893b100a80a03e7476229c2dff9941432d9838a21091b601192c8027079196a00f7484322270ee02edf2a61602e99200d00fe01e369b034f4610a0264088eb602d0087a6fcc78ec0a20091cd30751c80dcc3bc33383806ca37a0ae5ce75e0cc12d12d46d16da90418d066579ed0a'),
	('gathered', 5, 'gathered', '\x016017020d0600c2891c1a90256d03971558e4c3ff3b49acaa0c3f35896cafc06eabe70d408c103fa16a64c393c5b024d4e767d39cf03a03c7519c1030ec50dc00200484edf9a862be4d7ae9927f91a43e26ad78bcc98cc27e80adcb52f5ae5c292cf75ddd74a97894b9ba4cbea47952e89c53aad0aa2ab661abd9c219008011a800f5e9719d646776a0c6433302033c6c80dbe960b8d7bed289c0c3012736a0e83c83aef3032a670e90aae12f1fc89c1b9897e55ecfc792e766d16e761fe4cef46b3093509697af'),
	('gathered', 7, 'gathered', '\x01602e029d0600224b1f189027e9bb06e53b22700ba5ee80314636852b439edc910f08e7686a7b8f5c752a8d8a458e980cb362de8a1c5501ce392aacb500cd35d2257a040b82280c1c147fabd3782e4331c9c33fdf408af550f2ac99148141a1e05d10c40b5c4953986946ef7e64cf9c4c0cf37e11b969958f07e6756f99f4e2f4b62edbc4f0c81b0020147b80ea66731d863c3b906716ae557000c406c09d0ec67bed339d0840249062038ace33e83a3fa07266b83d37a0192807733e202fb76b3d0b439eafc5ba397b803bd3873ac3105a96404d68509697af'),
	('gathered', 9, 'gathered', '\x01602502050600a2091c1880a96d4b6f1f1bf1bdb21fcc80402212d9de01871558899eca7a32212eab88d0a82b57c76c579b298c48018ea3d08344f1c2bc157139fd25bbf2a4fb47d49a92cd33bd320484e1d06c048c16dce6329869569af98af59f5786799d10af25a1df0fe6a926b392cd93d57493aaf59302190080117380ea66b94ed2677e33be0d1d8101203640ee7430de6bdfe944002281141b70749ec1d7f901963343eeb901ce403999f38179b9ddeb5958f27c2ddacdd983dc997e0d6612caf2f215'),
	('gathered', 10, 'gathered', '\x01609b00b50500828819198035c9036c5530651f6d2d5198c10359524aa3f870d89098aac79167a92548d4a2d4cd83a00a100302e08580f22ed220d367c2074fba6f64b90ac268557ccbc1f02618e3298758456d1846d53f7eebd05aefbea64b7a77973f9566c790294235632ea6a90419009567021f37fd2d28181b79c0c306b49d0e867bed279d083c1c70620388ce33e03a3f9072e600a99afdf241ccb9417959cef57c1c796e16ec66f721ee4c3fea0c8368594235a101b3bc8c05'),
	('gathered', 11, 'gathered', '\x01608e00fd0500a4073131653331636334343836303233303366343437326661373535353538303938343961353538653436353239613661616532303464646530323236363531663663346765616d705d31396162323436632d623263392d346165652d613666632d6361653330643762656131746f74616c203230207468656e7d7d16007966076e3cbee62ce16103de4e07c3bdf6f5cb7e1e8e38b10146e719789d1f58397380544d7ff960e6dce0bc9403f0f1e4b959b89bdd87b933fd1ccc2430cbcb58'),
	('gathered', 13, 'gathered', '\x0120e5cd0400a4073132696e7465727275703665636366316562626461303365643434376163613233383461663839393566222c22223a2253656e64207468652072656365697074733f227d5d67617468657265645041555331396162323436632d623263392d346165652d613666632d636165333064376265613134227d0a31330800b12d1fa5b1ec3364d9e07c9a3f064e1be101be1621f0e06679190b'),
	('two_questions', 3, 'two_questions', '\x01605801050700620a221e604bea101c6dbfa8c01422c286c86258124ebedcd2a6c8330143e0c1c2015c3c838381023c20c2438124811804784004c03f66ad649a12b57ba7fa7d369b5fdd318392050604f104616cf19e5a94920312529b49adf4f05030ac162d4f0ce529aab556543353360d2bac8edd7b27108791703424a7939b54e4cfbd94bab7dc5e6cb6fd6acf58031b0029e73158e80302ce6ea88316880f010e809fb455b49f0fd40070c7dff25c774ee0656ef428f84214d9c18665c0a6b3f22927021b96e1e43c03e4ce07d09b1d892b0b04c19de3439d37082d4ba0263428cbcb57'),
	('two_questions', 5, '978fb96f-5575-4b29-9bfe-1aed27b27c3d', '\x01602102d50600c2091e1a80b70e9c9642a38a3190924d0933002122a4e64a6e8f41d88101ef31a34cfa86230404a20ac9511c854ab58d3e1d97bffa69c6181b19e5cf5d678c00efb1498b1ad8c406977b1fe10847d9a4fe550951e1b5566157a7183caa683265edfd6038c3c02508f2fd8399bea937e7ff42e3adc7acd6ab293d011f00b020a1ae09380326b650214003b8010f00a57ff6ce033c177c1f0286400166290900f483bf75b8eeec809759d0a320015164071b96019bcecaa79c086c588693f30c903b1f406f7624ae2c1004778e0f75de20b42c819ad0a02c2f5f01'),
	('two_questions', 6, '978fb96f-5575-4b29-9bfe-1aed27b27c3d', '\x016097002d05003288191890b70dbb0a8c35fea89449b9dc05c74c22a2a43b647377ae4952fca001be3086c070524dda579c0e15edeea2cea7983b5c12572ef67e10dc9083e08614064160141a72f5e7303d4b5fc5ff3ee39bc734db669cc86ad1a35ffba79f5d4b6f91497d54ca97a61300826607371e8e121862c40820de597954e7ac2c4642e93c03b1f30395e703681209075ec093c860f948f2dc00dacdee83dc997e0d6612caf2f215'),
	('two_questions', 8, '978fb96f-5575-4b29-9bfe-1aed27b27c3d', '\x0120dd7d0400d40637696e7465727275703565343266363432366266393061313465643333613064366464643164363861222c22223a225365636f6e643f227d5d74776f5f696f6e735041555364656663336331332d613430322d346164382d626262382d353036613765393632383334227d0a380900702d1fc5b0ec7362d9c859f92226cdfffba6edef005f70107870595e6603'),
	('two_approvals', 5, 'two_approvals', '\x0160e605550d0036564220506bdb338dd78d680c838294441901cf585533eecd25234939566332539be104380036003900add2c365f1bd92ec7450fa42243b4734e583e8dc463475564707a1e10a0bf378b8625968146b5b479f55ea26c94229b919db3d294fcba40108ad5bc587f12f1fdeeb4609a9828d2361397084c11fa8e033eeb9e9513ae8555367ae5ad5d317b7d6c96b0fefed7273c20009f5660a8a8567283c8405e30ac7060511415fdc2995ae43ddd4696fca297fe2d4628eb7358f0486f9c6c13887f736497a55f2e4fbeed89da4d9bc980bc9e10d100408a0828955759d365991d3e3d6674b8ace6a892e95cd90f7122f810d7b836710c186d11e117c2c5090c1be29da2f2c8dc682e11c0b0b3820604211129af5b7730cddfc80c749371ba80552fddc7e62abc8cc11c1073db9d6b81c888ce63990159d98349622d4326dd4500c4e7586bc36c086f33ef5a6c729c4d3b404803bf7389be1842a814f39da8b90d2a515421037601b7cc0277de3d902d83c40ec15684702807e01c8e1ba71c0cb053d6a02a2800eb63260d3299f3211d890e1646680dc1c80deee47701b1f6a36080d2550a341599ebe02'),
	('two_approvals', 8, '360e3371-9244-4ff2-b460-ac04e7c3b35c', '\x0160bc03cd0700d20c261e7049da061041d4ffb3197c0feb26e1f47f8da795ed95bd0adcfbbf59f7056b61298d86cf47f5230fe5b3ce838e5d3cd0a4a254d886b5ba97f70e45c200012938c0c293e25028c46fc86a5957997447377d77fbc994daf2b0612dc4ec2c19c0db68dc8657810ca83ec59a75edc7b03c6ea44b35dab08d74cffbea01c1131044925c00514898bc74f4541a3b2ce52c5b364288caa6c978031f00c0163801ea039c67749723a59b200cc281266c031ef049df785a00bf3c40c01568290900f40bc075b8eeec809759d0a320015164071b96019bcecaa79c086c588693f30c903b1f80deec7e04778e0f75de20b42c819ad0a02c2f5f01'),
	('two_approvals', 9, '360e3371-9244-4ff2-b460-ac04e7c3b35c', '\x0160950025050062c81a1c70b56d03c006aaffd9518a085a3badaa8a4312e916e9b4e7afff2f21cb626084844082f142c7abe9becce5e0a631d5f01d368d4f7c52e50d51de8a40c10e85031c486b171c01894aeca5c8521d1e8456da4b368c73744ffbf6bfb32cad26a61a6f5c31e2ef2bbbf972a9110080e637e41b40121820c40820dd597950e73c2a4600e93c03b0f3032d677e65128327bde4f906b49bb307b933fd1acc2494e5e52b'),
	('two_approvals', 11, '360e3371-9244-4ff2-b460-ac04e7c3b35c', '\x01606700850700240b3130696e7465727275706463383039623135646234363137643065626634316636313330323738663131222c22223a7b22615f706179736d6f756e74223a327d7d5d2c227265766965775f636f6e6669676c6c6f7765645f64656369223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d74776f5f616c735041555334366131336131642d383230382d343331642d616633302d626130363437383035623865227d0a31311300c1311fe5c1ecb384d90cad06228ef35f3eb50ea08c063b605638986a62b1c0230998a11770c05339ef24a0e98153f178800440083cb8595ec602'),
	('rejected', 4, 'rejected', '\x01605f03f50b00b65034204069ec4baf502c23a2ee594548e2e184af73bbf389e9aeb05d301b15e5a76b02280029002a00ebefe8d8fa586c59076ac6877b6bb868f903ddc025f3d2df8bd873777228b5a3b82ea687deb7ff147221f84b839ee0afa6a062b5ce513f185584deac0c73b6b78aa105c0cd29c4eef1d4e6b0ee9765cd5388aaa1eb558b6c393eef66de113ae79ff89f397b8f3d8e424a7f12cc2ae645f449289a833614da51443dcb300708020414d164ce6426fa30d1d5505f34d2715a0b1065a047257a4283401c984f345049706631110eb295d6853d203082621031da0330e1317ae2010889db6bd9003008281c8086fa8d8555b827ae0122b7516773e81fbdb10cd532361a3b06c89161773b4090792367d3f306e2ed460400eec02feda0e4726fb9016eed414ec491880bed1c58025d7b00c84bc007e2ec9c005bc8a3ba104a8d04807e11c761b371e0c905016a0284880ed602706895ff9808ac0b109919a6ce01c87a98b70c0e8681f20d50a76010dcc5879a0d429b046a68509687ae'),
	('rejected', 7, '26f11fe3-3978-42e7-acd7-1658d79bebec', '\x01609503d50800f20b261f606bda501c6dbf1d5f4d6773679714160b35b34d94499494e719a67538099cefe10041225160708008fe820885a2fd6828242c474379c6218008326256049706870543073c3403117c25a5bb64fd8fbbb4c811235d9fcdbca1e6dfbc00ef2d53a4322178174a5e8c1f2e1074b944d5fed167a6dbb6492a49265bb1f9df76cdf48bffc22bcc49bbd6548ebbcfcad39f4d573b2c995be7542c203082430c39d3073645a4510db827ef519001462ca902860809e7f7eda074b9b7a4016eed415ac491c8852e1c1804ba6600c84ac08775764e806df2a81642699300a75fc4396c760e3c794180428010d1c1ba001cbaf21f0302eb02443ec3d47000720ff392c1c11928a701ea0a06c14d7ca86f101a48a096066579e80a'),
	('rejected', 8, '26f11fe3-3978-42e7-acd7-1658d79bebec', '\x0160900095050022c91b1b80a56d0360d136dc4718d66eff97111d2fbdd22d769f4324e8510149722ed7f00434d3609a561324ca4108280c8ea915a2e4435ef3953707a963ec480d73be403bc80de446210a1f050b184055bd8f865aff4b76675b98d6ad6d67771fd5c5ee3a3ee52107b5dbd353c59d9d7b29140089e70472e6164b0507386c00a29d954774ce29710c41e719649d1f303973605415ccf90079b919e45900ac9bb307b8337da8330ca16509d484066579f90a'),
	('rejected', 10, '26f11fe3-3978-42e7-acd7-1658d79bebec', '\x016061004d0700c40a39696e7465727275706135626236633832366631616661343662616539663562396339373762396534222c22223a7b22615f706179736d6f756e74223a337d7d5d2c227265766965775f636f6e6669676c6c6f7765645f64656369223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d65645041555334303363613665652d373561302d346235342d613664612d396533316536353362663833227d0a3130130091311f25c1ec3383d9605143d0c6f90f9f5a075046831d302b1c4c35a158e08904ccc00b38c0a99c5712d0f4bea9f83b40021c041e5c9697d9'),
	('delegating', 2, 'delegating', '\x016013021d070012ca1e1c80276d035cb1bfbe0d2b109a6cb7cfc0d628b9d24b4d4390c09ab407ad65a6412e18cd6a10188e1d38201484628f4267df9ca1dd56aa773299bba2ff19b71e3a00ada1cc84ee02127f4a5eb30d06c16ab98ddac4dae47029418b8fa04624572f4f3c6140702cc105a81cf3a44ef98eedf177cc62b9aec8a9504d2100a36b7f80ae29000326a2901098144394a00bb8801c9c2270760e00933ec50c36c811a0fbf0ee005758a52400d02feed661b6b30355664186820420911d306c001e9d951f391160b800927302783b1f106f7639863bc7873a6f105a96404d68509697af'),
	('delegating', 3, 'delegating', '\x016091006d050092881a1a80b76dab12a2c5bf8168b2dd3c03ab22c916dbfe01c746461404cb92b0a001d850685e2240f02a375a3538db1cae3469f199d488e6fb738557106d0756106d4732687a3081593a05bab1977cc7f4f82bd0626a3d91d562b6eaa3b3a4da9b798532d0ddc9ff8c3b2fa515007c66076e3cf4233000880f40b9b3f29ccea9298ee3e85ce11bd005c0af678efaf20092e7036812fd065e909350f27c01dacdd983dc997e0d6612caf2f215'),
	('delegating', 5, 'delegating', '\x01607102f5070082cb20199019a403b0a6a0804ec932015767224976939dc6d4981d7870e7541299c1405198d75eccaaa2b7a36ce9305e89fc6490c821c039ab7a038f40736be8b21e810b582005dfe40d35c167335c3a0fe67f8399cc617bc76a6ec21308070a84f8e28b8da2c53efebb4236f78abca82fe76b27d75b3a9a9796aea4b7c2258db8a19a6ffb0b2a203082438cc0c83bd22d816643c866508c3258620e448080306b0aa0d9714b5fc2e410502093a3f11cac0911a81cc4b4836b40db4800e817a61cde9c0384423059d107a10370eeca3f9d08c4c9b036e0684da071e0b5d9901fd13f43d0eefc11211342fe02ac3b7b803bfa5083213424811a0dcaf2fc15'),
	('delegating', 6, 'delegating', '\x016015013d060092091e1a80a90e88c21746a5318c52fa0a99a9c49a925d119a003832a22031c6936a94526cf6ca18cb8100090f94c328077401c240707878e6ff9279faf50ce2b6ccb647661fb3514c1dd5ac8a821406d0914f92e4a1fe724bdbb41d53ce5fb71cafb74dfd9eedbf6fa612abba46ea38a57d5e534eebf3a574c40118006d839c34cf02764c0c69600df49aeb2026487f9720b59700162f3e0005cfca7b9d08b8c8c18d37443a2b900fbc30ec6c07ca330198f3032c8292e71bd06ece1ee4cef46b3093509697af'),
	('delegating', 8, 'delegating', '\x01603802b50600e2891e1b80357520ae0eb1c5f5cd28a50737d1f996949490f60f450456a630ef95e4115774e03de5d39a03de460677e257b208f0422114e708c02bff7694eba766725732b83e0db65dd3aa8de66d41391283f3e30f0984bf438fbb141762a6d09e4796d8a22f546eaff033ff285d4d65eaccc87a3596d2f1574cd4c5011d00238006a1d4aa933e38166020834a55007b928029f5cc7926d0e356690507a4f800ac3b2b1f7522487100196f18744e40d6f90193330746d5e0972fb89c09b01c429e5bc0bad97d803bd3873ac3105a96404d68509697af'),
	('delegating', 10, 'delegating', '\x0160ff023d0800520b231c70377520afa9a2b0b1453ca554237c55c8b7449624763aa6af7af770efbdd43c1062483499e4bd732002ee382848f8c2150609ef21c43d00bc9d863bf1f103ae700a0b0f5024dc19bcf26fa81c7d6ae5ec4a45d79fa26db7b46ad3bc6d208883c039e20dc37897afbb90ae64a672f19525b6ea4b11b757fa9edd5a329eae08b137ac38a166ecda8fe731052820101421128cb10f578553e058c02c318eab8653e004ac17be14a3e78951081962d0735f05ff2309d4e3bcbe34805580283da0234955485d784cc3f96580aae0104a027e8503de0720e094e7da1170cbc16d43a351009f177edd0e9227e0727f8004217f03d6953dc09d3ed461088d2450a34159debb02'),
	('panel', 3, 'panel', '\x01608a030d0800828b201a8019240f38faf0ba909066ea9ad8a931b2248225702261473404e7dc13cf095d14da5b084a266678bc24a6781b99ce50da70ce19498102a38060da059f475a48616bba5c5327a8bf36ec1aceb9b4dfc0538baee42720011696e02c97cc9282b8c18676bcfcc6ade6a897636db2c11e34e325ad31317e710bbf10afd8754b9013012b203082232092c407039340a13303a87c80ebb6180efa40e9c98349d1e0ce6e91ea68e7c017c91037078a4b70f50dc82640ee4236bb27afd0292400f48b3427c0e66c922aec4e08c8e13b4c06e85907b372fb1913c1c4001fdf848ec1bc0374ac077865407086c86da0770241708f0fb51b84462450a341599ebf02'),
	('delegating', 13, 'delegating', '\x01600002c50a00961137204069ec335c43690c7cdd33323b67c02a75e5de4b702b4ff677c0836578b0c6052a002e002e00aae84bf56b3d59ae1a6cb5e9177c7017fb4a5afc5eff9cf54a6a35f7a26b0b97fbf9aaf614fd35d629056d9d429a7b6d3245a583780ef89b3fa6e6e45f3cd8fa3b963f3b56dc3d5c3bc4b5750b860c659c4632f387054301911acb44602236b02628aa86326cee862424f1b89bd8fe6a2d6944756cc696490811452f9d46a5c29c69135b06102b15e6004180802abaccb9cc45a5bfc1476aa86ce0aba19f782208622d50b4f18706f88ae770609ae83c6e507c93f829202042223088d0b803d1eb20ae1f80badc9e9816927000e122ff55a6d601c968d881d9e1954501d64b700f70d13264a9013c70de1751d3e34bf114220400777ef65cb909fcbcc558f580930350eeca731ae680c1087409c0da03252f0764a99719017e18b916c06ef721eee8470d06d156423534609627b0'),
	('panel', 4, 'panel', '\x01609700ad0500b2c81a1b80356d036cd498c1c78d2b64ed83192248647ba989fcea18d8d101c781a6677a83442d958af2489c10c067f0c547851d495c27b979e4ae484a6e9e7214040c0971c338bcc00037da7b12af74d126d375782e898ee6b5398daaca39dba6603cf4846be7336d4ba5f3e60217009067028eed829f466a24871117806e67e5954e04230ec0e2c280ce33c03a3f5072e6a0a89afbf241cbb901c24021c8f3055837670f7067fa50671842cb12a8090dcaf2f215'),
	('panel', 6, 'panel', '\x01608900f50500b407363361376632653166383134646131623665613934366463336662353532303039663533663437383539373264613634306633656239623830343637356266383361756469616d7070616e656c222c5d36613235376237322d363861342d343762372d613064652d343163396164306136333464207468656e7d7d1500746607318eb2f8c6cc5960c40420dc59f9fdb2df8823b0b830a1f30cb4ce0f9c9c3928aa26bf7cf0726ec0305048f27c01dacdd983dc997e0d6612caf2f215'),
	('panel', 8, 'panel', '\x016082000506008407386635336634373835393732646136343066336562396238303436373562663833373931613432663538373535323765626135613735653065336130363435656670616e65223a2261756469655d36613235376237322d363861342d343762372d613064652d3431633961643061363334207468656e7d7d17006de62b895bb09c1a364c40dad9c104cdedd397fd381c51620286ce3300703d5dc09731383933d09e1bb80c147b391f783e37923c0b807673f62077a65f839984b2bc7c05'),
	('panel', 12, 'panel', '\x0160ee02350800424b221c80a5756051fc82c5bf84b8fd6e83095bbf24c9ec4c890a142165070631c6455b1843ace6ae89b10b5380c94000f2cb2bab82181d394a8b07de6ad3d5f2c401c0a187e5090af25080517fb65f86f2712dff38733efcaacf3af3b4df84395cf2ca7138f80c43bd679aed1642c913f76aebfe2597dcb25779364edee8d9be558a5b3a27d35c2ff7b96a2920101421128cb10f4685d35c58c02c317dab064be0049c177e10a3c7875180186230f35e05f82309b4e32dbe34385500243d201f4935475d544c83f765f0a9e08049026c85036a02f8e66095da3ed642203507f2cd8e9682f810106c76983c022f8b074830f237805dd943dce9471d06d14842351a30cb7b58'),
	('input_hook', 2, 'input_hook', '\x0120e3a50400240731696e7465727275706536306266376263653837313561653538663062386665313764353863393466222c22223a2257686174207368616c6c204920646f3f227d5d686f6f6b5041555364663433643763382d326332312d346334612d393363392d363539393437343233313631227d0a320900a02d1f85b1ecf363d99082e000709adff64ddbdf01bee020f0e0b2bccc06'),
	('output_hook', 5, 'output_hook', '\x01602f02850600a2891d1a70a7edfc4b9237aff5e3bf79e0ff7f6cb29bdf0d12b7abce2d386b9501c250041cacb57c980d0b9a6b4797751524a00014d54641bf354afca86fc693dd0c97cea4738551f65c4e9b1cad0892a39500821838e07016a5b71d0253b3b05bcbe48aeec43de39da2f1eff6f53b173115b9dd37da3c7e011c001a80069dd42a9304c8d20030a45405ac27098a52cf9767821db72e2b3822c432a0dc59794ee7ac2a96c3e83c03aff30391e7036812f9065ea09350136002e4b901ac9bdd07b8337da8330ca16509d484066579f90a'),
	('output_hook', 12, 'output_hook', '\x0120e0bd040054073131696e7465727275706536633831303566386633623239653138643532376634316261376161646663222c22223a2257686f207369676e733f227d5d5f686f6f6b222c22223a225041555338643938366239372d663430642d346434332d623936622d326337356339643161326361227d0a31320900892d1f05b1ecfb45b0b194190b2ecd5f03a7edf1005f80107870b3bc8c05'),
	('listening', 3, 'listening', '\x0120fa0d0500940732696e7465727275703530633435633132333939313361316464316333356166656162646535326632222c22223a666565646261636b222c225f6f756e746572227d7d5d6c697374656e696e675041555336633430363034362d333765362d343466312d623835662d303236653639346434633432227d0a330b00582e1f65b4ecb369d938b4e68fc280e3aa10d9d79685f74defdf0112e020f0e0b2bccc06'),
	('listening', 4, '6c107931-6c6e-41c0-b440-2a59796ec146', '\x01606f00b5040054063439303035633262653032623732633738376434333435656662653635393936376c697374656e696e675d36633430363034362d333765362d343466312d623835662d303236653639346434633432676f227d3739383730323836372e3534333531387d7d0e0069e70452e69606051fac1e075874561ebaec77e12d46ce33c0ed7c00bcd93d08ee1cfd82190035a141595ebe02'),
	('listening', 5, '6c107931-6c6e-41c0-b440-2a59796ec146', '\x016099009d050002c91b1c80356d036c15ec7fb7780d9f96da67a0362ed9dc627b77dd8ec401014972bbdb6e407fcef4ac264575a20c0a820a01870915eefb6766e561235888e6ad8539da0dd3110744388ca31100c3a0dfcd37af4e2c50e9d174ca67cd97d26c53151729d5778aab53a4cd3fdc8acd8b576615009267021db7c92a3880f83840b7b3f24a27820f0740310744e719709d1f783c1f4093cc7e79009c7490e70bb06ece1ee0cef4a1ce3084962550131a94e5e52b'),
	('killed', 2, 'killed', '\x01609100b50500c2081b1b90a56903bb7048e07fee8f24426077cb5e76b7d18a3d32e4eee004cb72bb7a440514d52a757319000e25190443c2038553b619bacf36dcba06f9c724fecd718debd2800227043908c48bb395756b5515d2934581ee18eedf07f58e97573e5908ef7cf6084469a4a7d44c1617008a6702386e7f547082c305a09d0e467bed139d08381c50e20282ce33c83a3f6072e6c0a81afcf281cbb901f1b228e4f906ac9bb307b8337da8330ca16509d484066579f90a'),
	('killed', 3, 'killed', '\x01608300dd0500840733653738376566656237633631333934616633366330373461386637333666333836346466663936323433633535373438633030303038646432303261663566316b696c6c65616d705d38306433623936662d666661652d346661362d393864612d64376639386232643765617477696e207468656e7d7d15006e6607311ee77216e070016aa783d15efbf5653f0e4794b880a1f30cb6ce0fa09c3930aa46bf7c00736e80bc2c2a79be01ede6ec41ee4cbf0633096579f90a'),
	('killed', 4, 'killed', '\x01609100a50500c2881a1990a5e9bb7048e07fee17d91cbb03f62464296d13cc90bb8313499265b0ac0289698532a16400289063100c870e1075d4b6991e75d1ce5450ff8aeb7f794c4b74654041dd300a82f9f36a65dd5955c579e81c26ce30fdf7211ae4b3e42df66376acbb89cbbea6ce792f17008a6702386e7f547082c305a09d0e467bed139d08381c50e20282ce33c83a3f6072e6c0a81afcf281cbb901f1b228e4f906ac9bb307b8337da8330ca16509d484066579f90a'),
	('killed', 5, 'killed', '\x01608300dd0500840735626365343031626563623638626261633432323565633062633832346336313636346466663936323433633535373438633030303038646432303261663566316b696c6c65616d705d38306433623936662d666661652d346661362d393864612d64376639386232643765617477696e207468656e7d7d15006e6607311ee77216e070016aa783d15efbf5653f0e4794b880a1f30cb6ce0fa09c3930aa46bf7c00736e80bc2c2a79be01ede6ec41ee4cbf0633096579f90a'),
	('killed', 7, 'killed', '\x01602302c50600528b201a90a7b00dbb06a50e34d02409e1ee44da6e2fadec7284dc110f0e6b9d71f613175c43864a96d3ce8f4cd97723529419ac7545d1d00056f7cc2c9b259220884340c151a60f2ddff438bd3cf43c873affb832c2b62d101c06540b825006434180bcfc9c5df79a99a54d534ac23ce5bf5333df473e7274f012a797257ae80ecd3c4d031b0020940a50c0b0155c54aec38a6707e6ccc29d0a0e78b800b6d3c170af7da4138187044e5cc0d079065be70750ce0cb5e7063003e55cce07c4cb4d21cf2260dd9c3dc09de9439d61082d4ba0263428cbcb57'),
	('killed', 9, 'killed', '\x016019022d0600c2491d1b80276d03ab22c61850f12b49484dc8e9dfed16d9ed01598155a2277dc58a6bc9d094e534f4a7a3fbee5474f1e0380256a16050035aa72f2dff3441bd4c0c7a92857e72c309dbb6201018584d108865180540b91e9d5df79a99a9cda3aa30cff0df6932df47bef284f014abeb1673e90eed3c6d0319008091095040ae159c20d749eecc6fc2b7e12230c0c305b89d0e867bed2b9d083c2470e2028ace33e83a3fa07266b83d37a0192807733e405e6e2a791601ede6ec41ee4cbf0633096579f90a'),
	('killed', 10, 'killed', '\x016083004d060064083130383465333766623038346463336439346665353531373235346237316261376236346466663936323433633535373438633030303038646432303261663566316b696c6c65223a22776972655d38306433623936662d666661652d346661362d393864612d64376639386232643765617d3739383730323836382e303435353034387d7d15007ce78432737ba2021e1b2ee0ec7430d96b5fbeecdbb0058935083acf20ebfc80c99983a2ca5ece07c6cb4d23cf2280dd9c3dc49de9673003a82634609697b1'),
	('killed_after_answer', 5, '5e66abaa-add0-4e75-97df-b88e5e92bee9', '\x01603f02ed0600320a201e70a7d501a07c7bd057ad21005942c8faff2758097765d908d9ef3fdc820331a666626c1125112038029650b003852888be6d8c2044d7557c0893997b553e79b7730d62fc59289dc2d9d369d716cb61e854cacd3565878c435f936aa5d1779af92ed67faf4060d25b3c68180700d4ba6ba57b36f84d4f1df7f9a757b17cfc0c1d00b40b9eb2dd0467100e78823ce001b0f457326080f2db8b045ca1989200403f885c870fcf0ec09905850a1230467610621a30ebac7ccd894088696839cf00bcf3017db3039805b18fe0cef1a1ce1b84962550131a94e5e52b'),
	('killed_after_answer', 7, '5e66abaa-add0-4e75-97df-b88e5e92bee9', '\x01606b00a50700640b36696e7465727275706531666462343933333862396430643061613835626365393035363837336536222c22223a7b22615f706179736d6f756e74223a357d7d5d2c227265766965775f636f6e6669676c6c6f7765645f64656369223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d6b696c6c65645f61667465725f5041555364643866363561382d373064392d343533342d613831632d316362393763376239333466227d0a371300e0311f85c2ecf3c26c02a5c1e16be3fc874fad0328a3c10e98150ea69a502cf0440266e0051ce054ce2b09687adf54fc1d20010e020f2ecbcb6c'),
	('killed_after_answer', 10, '0b890718-2164-4833-a7f2-864cc67ca024', '\x0160a800350500b2081b1b80a56d03a0b2f7c38d0b5176db149801f1b2fdb409a75a0bcce808cb12c0824458429f4a658da5b6745ac29f53eb4e2e6207bf86c65de587f2c310860b84937eb16c18030043188453e7d7ba86c7181fd86cdaa888fa6ab855cc3dd3c49c30af14994f55fbeaf0f4ef4329110093e637ea1b701318e0c40a60e059795de73c3056e0e93c83b3f3039ae7036412138a00df8223c0dd9c11cc9d69e26026ad595ec602'),
	('panel', 5, 'panel', '\x0160c300d5050092c8191880a96d58ee23be5e6ab595415622922bbbeb08cd12664a036b3d0d4b0af6e56c8bd94558c501091e1489674b6c10c9d1c978ecd91cc9e5e3f6ac1e3f5014dac0874628848ae243ec6d1075356fd2352b6dcb64bf4b487e25a948953e8a78c7fb5667f1a8a4011a00bde704a6e68614670ddde70c3c05395c1204dc9107544cc0ded9c128cded5f9d08a4c8818c3763742e40d583fa320624cf045cce0fb008429e6fc0ba397b803bd3873ac3105a96404d68509697af'),
	('panel', 7, 'panel', '\x01600b013d060052491d1b90a56d00adcaadc0dcd7e6d203787f80a6cecccc3c2845e6ee5c01adb573589432e435bad68ac182011f14a32846e20401a4e0498026fb598ed4a9f975dc746a35ea041becd48bce43391ec091e3f8842945304f77f851e6f62aa385ef6cffe83a8cb8f298f77415233e6d26a2373f4b9d89ad0e190063839c20cf02764c8c66600dcc9aeb802548ff9420b592000e1513d07776304b73fb592702297220e3cd90ce14c8070a1876b603e59900ccf9011641c9f30d6837670f7267fa35984928cbcb57'),
	('panel', 10, 'panel', '\x01602602b50600c2c91d1a90276d804bdeba575d9444d67e3fc0cccc4ca204b61489713171ad91e289633833680d65e6351656f9dc726f233a147800012087130488d46f792b83e5d779d9b458d059cbd9b4795c0944e00b378c01ff8329c5cc9339fd462837517b9d77967fb84ed9e6f2a2e5c81e55aa34ac949f4ff55a09b9031e0011800699d4aa923ea8156080024a55807a928027f52d792680e356550507484c00dcd9c112cded339d08481ca0c59b059d6790757ec0e4cc815135f8e50b2e67022c8790e716b06e761fe0cef4a1ce3084962550131a94e5e52b'),
	('panel', 15, 'panel', '\x0160f201bd0a0066d136204069ec335c43f10c7cddb39284c6c7095fe776e7532a4b5a96e2846578b0c6052a002d002d00897e246364d950a5fdb756738ded73e45bb64fccd32ed9cd92e2c5ba25cbf56f2dd2d2bda34caba9a5020cc02d23c9f17373138d1a8473d06c6d27ef17153bde531f0e3a76b0e63d10075d437a17fd187af8a69f453f1a901aca443040bdb42624aa86f65b8da897d62127e7df52647f0b32648632c2e84140d0470dc354614eb7ebf8054d15e60041808026aacca94c45a3f8060fa9a111e3af867ec2819ea7b5205126be2ffe0ae7703030b271e2a27826f10129202042223088d0bc03c3eb20a51fa0b9dd829816a808ef63dc820392d1b003b3c33b8b02ac97ce3ea0446480d206dcb1794d444d6f2ec52f281100dc61d9f7e212d0f9164fd5032204b4ddc10cd5bea4618e156c409f01d63d50b27040967a7911e0c3c86f01ec761fe2463f6a30889612aaa501b3bc8105'),
	('output_hook', 3, 'output_hook', '\x01605104c50800320b221b80376d5cd146a4302b582f2d7d9381ee17111159b12242594c899eadb52759b82324f6e3b576063bce289c9130860201844910946d5f761c0171380c7c6283ea2a5b974af8feaf50a9329dd0afc53968cd53b9e402347b92f6ef76ec30280da647db288bc37f8aa2498b447415fd87fd93073066d8b28538f23149d472f34af5e4747acf518a3030204082221862241fa9cec95a52000e31e0ac86fc3c016d8415dab47276d368450c769ea9c0294a02fcdaa2e60a7cae319350802b66d0413858300284eb14e292e340bd613a77b6910d1d32086811c06b9e1e2e04d79300a75fe879f8ed1dc0b2a04449c012d941060798b42b0f086473503233006e0e9017473dc00508eee343fd06a11d09d4d0a02caf5e01'),
	('output_hook', 10, 'output_hook', '\x0160d504dd0800c2ca201b8035ed2b650961ff5f61f88c1412037f4976db9b66086d261df4106b2dbb239432b835678613ead862ad4480180aa168b1161ae61d04d0dc335dd6843a1201621040a46420f925f3eca87e4627b771d023e30d150ce5cee55fc4e1108020071e3cb6263b9d294ccdc2a1bdfc56ec56c873578f793eae7a1959ffaf63e2fe347fd70c32202082224006d93e2d870f565b8041621e8d0791f7422c076ca50ce80db0d31f1514e849f0150f9bd76970857d00c08b619a8e63328927c8044b2580fc68454800f712a62e0c8cefd9fc3660d2075324a80229171cd750be3330151c3e95805ef1805319b0efca672d02fa07076f1996d60998ee90ad0d2f8704e88f9ab003c81300eb923dc09d3ed4c1101a2450a341599ebf02'),
	('listening', 1, 'listening', '\x01606f00b5040054063139303035633262653032623732633738376434333435656662653635393936376c697374656e696e675d36633430363034362d333765362d343466312d623835662d303236653639346434633432676f227d3739383730323836372e3534333531387d7d0e0069e70452e69606051fac1e075874561ebaec77e12d46ce33c0ed7c00bcd93d08ee1cfd82190035a141595ebe02'),
	('listening', 6, '6c107931-6c6e-41c0-b440-2a59796ec146', '\x01608b00cd0500c40736356662666265343765623836626537613732643633383265646461393437373539303035633262653032623732633738376434333435656662653635393936376c697374656e696e67616d705d36633430363034362d333765362d343466312d623835662d303236653639346434633432726564207468656e7d7d1300766607331e7c7316417c1c20dc59f9fdb2df8743a09803a3f30cbcce0f449e0fa049a6bf3c004e3ac9f3056837670f7267fa35984928cbcb57'),
	('listening', 8, '6c107931-6c6e-41c0-b440-2a59796ec146', '\x0120fa0d0500940737696e7465727275703832633366386337376165343732653230666264303532626334313235393936222c22223a666565646261636b222c225f6f756e746572227d7d5d6c697374656e696e675041555336633430363034362d333765362d343466312d623835662d303236653639346434633432227d0a380b00582e1f65b4ecb369d938b4e68fc280e3aa10d9d79685f74defdf0112e020f0e0b2bccc06'),
	('killed', 1, 'killed', '\x016067000d050024063136346466663936323433633535373438633030303038646432303261663566316b696c6c655d38306433623936662d666661652d346661362d393864612d643766393862326437656131676f227d3739383730323836382e303039363431327d7d130060e70449e6467a822ff0901d289c01fe9c95572efb51380b90f30c51670e3cce1ee2cd19149c1924cf0d4897058de0ced12f980150131a94e5e52b'),
	('killed_after_answer', 1, 'killed_after_answer', '\x01608d0005050094063138626434363361663038623866626339643261386537343863343535613966316b696c6c65645f61667465725f5d64643866363561382d373064392d343533342d613831632d316362393763376239333466676f227d3739383730323836382e3032313530387d7d100087e70470e646a1822f8c911d849806cc3a2b4f5e7617623a5ace3300ef7c40dfec006641ec23b873f40b6600d484066579f90a'),
	('killed_after_answer', 3, 'killed_after_answer', '\x0120e29d0400140732696e7465727275703537646461663131366439343836663137643637386530306266643838333132222c22223a2257686963683f227d5d6b696c6c65645f61667465725f5041555364643866363561382d373064392d343533342d613831632d316362393763376239333466227d0a330900982d1f65b1ecd3b16c8260c1e14b9a9ff64ddbdf01bee020f0e0b2bccc06'),
	('killed_after_answer', 9, '0b890718-2164-4833-a7f2-864cc67ca024', '\x01603f02ed0600320a201e70a7d501a07c7bd057ad21005942c8faff2758097765d908d9ef3fdc820331a666626c1125112038029650b003852888be6d8c2044d7557c0893997b553e79b7530731fe2c944ee1ece9b46b8be530742ae5e69ab243c6a1af49b5d2e83bcd7c17ebbf572030e92d1e348c03006addb5d23d1bfca6a78efbfcd3ab583efe031d00b40b9eb2dd0467100e78823ce001b0f457326080f2db8b045ca1989200403f885c870fcf0ec09905850a1230467610621a30ebac7ccd894088696839cf00bcf3017db3039805b18fe0cef1a1ce1b84962550131a94e5e52b'),
	('killed_after_answer', 11, '0b890718-2164-4833-a7f2-864cc67ca024', '\x0160aa008d0500f2081b1a90256d036b89c607f24322bb21770520c9a596647664a0fe8318c771a7fe2cc1cf87c2271ee94a225c4cb446d6aee48a39925c48aee6a433f7a01810008426062d9094e0368c22c052aa31b73fecebc0b9281dbd9296738c6e6ecc788c2de3a915bdedf3a02e8c43559b051500a3e70446737bc9022e50ac00069e95ef3a1150bc20c60a389d6760767e20f37cc04cc24291a05b703ef27c03d8cdd943dc997ed41906d1b2846a42036679190b');
INSERT INTO public.oxy_journal VALUES
	('gathered', 0, '\x0160fb00d50800a20f3931606bdb701821c8d9122ca6be9eefcdf62047d90ff4d629a889fff8959b799981d19995ed26699b57e72fd110c613b2dd023352305ad9f755dbddb86f3ba4d42ffdf769679da6ebb45273fa88dfde4855283de925c5f8ad8dfe20177ffdde85fee47fac12be24dfa93a6db7c309e5b37181e8b370ad0c1940194dd0204b0585d4bf39a164e1b5b6dac652d6e9a96369dee9c167c352a019b65515fd4c0b004428021e1e131867c12657c65b837b384e44448220d272852757d6a2a720aa2a8a150db8858350d9202e9c836c9cc3320926a9609a2ce72bd341d1d86032380e30340e0c011400201000dd83e302118e233b270883034f8420a0b0172faf0183828f70be148fc12ed5a0e1532ee808ede3c900daec2311ac'),
	('gathered', 5, '\x016065011d0a00761344348055e933102e688853e450677a8b9458d918514ffb1221929cf3d1d1944926528caa6a9369cb2d53526b6d37db27152bba6b6d93410034003100ce2e3ea9caedb57e2e6d50881079882e15352d2ad5257a20228abaa0440e1c4042619958138c900f018e93b0711c68612c5555c9303805361b040c4c0cd07470041923cef14a9e1b9731c764b7e9fc3928b5f9dcd0c5e7b24cac8af2524351d03320051e0e8144022d0cafee7ee36df7297673d601adbf51aaead4576e10f243777ef23dd72e1cc40306dfaa1a1f7385eff25d5a39f77f32eb6eaccde7d28020240155151728ce2418a3aebba7d3324f6ed33a9792d43e4d2de36fecf67aa1bfb60be5d3f7cf5efc85df1d750120440bf326d726191300200880e24177011136981f20427019b8ad8b59480c22ae91816a6b65e0e2bbbaea812b9412546184016d9e910840'),
	('gathered', 11, '\x01602f002d040044069499a7cb41dacd81c4d234b2d9206634303438383033666565326664323563656463656131633039623131313865a673746f74616c0101c4090a01c29ca57669736974e400a4776f726ba12ea00000020135b3a9676465706f736974730135c3000002010c0057d800c0444098c5701d1c3c3144a8901d701708b2250804da3c231180'),
	('gathered', 15, '\x01602f0025040024069499a7cb41dacd81c4d23c3fd9206438373763383535646336323734336633333237313936633231626261353063a673746f74616c0201c4091402c29ca576697369745800a4776f726ba12ea000010202b6a9676465706f7369747302c5000102020c0057d800601ecccc62b806874d6c662ab807ee2e4190ad8c40a0cd33120108'),
	('gathered', 19, '\x0120e59d0500140a929ca57669736974cb41dacd81c4d264afa4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea0a673746f74616c000201029b653ba463616c6ca57374616d70d9206466643034636165376663323332636130323561663636313937393862353334b37b2277686174223a22746f74616c203230227dd92034323464636363643331656662316331306433396438326563653738356166320500a060112e6463e22db86546225801'),
	('gathered', 21, '\x0120a2bd04007408919bcb41dacd81c4d29e99a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9203635396136346630356636316237356332643237643765396638626131393639b42253656e64207468652072656365697074733f22d92036656363663165626264613033656434343761636132333834616638393935660400534ac10652050c6f8f04b602'),
	('two_questions', 0, '\x0120965d0400b407919bcb41dacd81c4d3e507a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9206138646265663532373461323266626164633136343939613931366631363163a82246697273743f22d92063363461636531663364303235646631316366636436303731613039393435660400534ac10652050c6f8f04b602'),
	('two_questions', 1, '\x01204c25020064039196a6cb41dacd81c4d52131a0d9206336346163653166336430323564663131636663643630373161303939343566c40ca36f6e65a003001619528c04c347025b01'),
	('two_questions', 2, '\x01209da504007408919bcb41dacd81c4d58330a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203730313363323663613364313038653261306637623034366537636232306436ae7b2277686174223a226f6e65227dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('two_questions', 3, '\x012097650400c407919bcb41dacd81c4d5c5d6a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9203239623739626263666132653730613164366264346261323537306636303736a9225365636f6e643f22d92035653432663634323662663930613134656433336130643664646431643638610400534ac10652050c6f8f04b602'),
	('two_approvals', 0, '\x01607500d50700d40d9397a5666f726b73cb41dacd81c4d6d492a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12e81a463616c6c029bd8a82e0a63616c6c2331a3706179d9206631613634386334366263323937643862376165363431666430333332306536ac7b22616d6f756e74223a317dd9203730396163316566316432323765613062633232626365613434613864303837d674323633366636386564383539353161396539306564303131623033663736333030327dd92038636461633865656564316265313765613166636239363433383165313363300a0000e6817105132b8ddd31c225c113200860b1eb16dc322311ac'),
	('two_approvals', 3, '\x0120dd150600440a9196a8617070726f76616ccb41dacd81c4d6dc6ed920373039616331656631643232376561306263323262636561343461386430383700d9206432336663623966356533316639646138343964383666323139303738336261c47a82af615f72657175657374739182a370617981a6616d6f756e7401ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740900421bac7edd978a84bbca7153b43c53881f05dcd98c4f6c248215'),
	('two_approvals', 4, '\x0120dd250600940a9196a8617070726f76616ccb41dacd81c4d6dfaed920386364616338656565643162653137656131666362393634333831653133633000d9206463383039623135646234363137643065626634316636313330323738663131c47a82af616374696f6e5f72657175657374739182a370617981a6616d6f756e7402ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740800421bac7edd978a84bbca7153b47ca688b0198dc4488420'),
	('two_approvals', 5, '\x012062bd020074049196a6cb41dacd81c4d808a1a0d9206432336663623966356533316639646138343964383666323139303738336261c42281a9646563699181a474797065a7617070726f7665a004007f2b8a45861423c1f091c056'),
	('rejected', 0, '\x0120998504003408919bcb41dacd81c4da17c2a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca3706179d9206230383831363431313166336138356334383233386134316130313237616336ac7b22616d6f756e74223a337dd9203432346463636364333165666231633130643339643832656365373835616632030003b70216b747225801'),
	('rejected', 1, '\x0120dd250600940a9196a8617070726f76616ccb41dacd81c4da1d8fd920343234646363636433316566623163313064333964383265636537383561663200d9203539393565356666373166653838636461653561616539643733356436326634c47a82af615f72657175657374739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636973696f6e7393a765a465646974a672656a65637408008466b05404dc558e9ba2e59942fc28e0ce667c622311ac'),
	('rejected', 2, '\x012061b5020064049196a6cb41dacd81c4db1351a0d9203539393565356666373166653838636461653561616539643733356436326634c42181a9646563699181a474797065a672656a656374a004007f2b8a45861423c1f091c056'),
	('rejected', 3, '\x0120998504003408919bcb41dacd81c4db9462a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca3706179d9206230383831363431313166336138356334383233386134316130313237616336ac7b22616d6f756e74223a337dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('rejected', 4, '\x0120dd150600440a9196a8617070726f76616ccb41dacd81c4db9909d920393562383237636162373837623933323837373030363063613465646238396500d9206135626236633832366631616661343662616539663562396339373762396534c47a82af615f72657175657374739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740900421bac7edd978a84bbca7153b43c53881f05dcd98c4f6c248215'),
	('delegating', 0, '\x0120a0bd0400a408919bcb41dacd81c4dc8daca4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9206561623834383337366630656534303462616333616336653261343561353065b17b2277686174223a226265666f7265227dd9203432346463636364333165666231633130643339643832656365373835616632030003b70216b747225801'),
	('delegating', 1, '\x0120a18d04001408919bcb41dacd81c4dcd41fa4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca674656c6c6572d9203832366666326534646666613438633862393037363266633666373161366438b15061792034227dd92039356238323763616237383762393332383737303036306361346564623839650400836b60c7815401c3db2381ad'),
	('delegating', 2, '\x0120dd350600e40a9196a8617070726f76616ccb41dacd81c4ddb8a9d920336464353730333262313831396661376266373763386433373136373835386500d9203436343462666232306235373733653634313636666335303130376261626461c47a82af615f72657175657374739182a46e616d65a3706179a46172677381a6616d6f756e7404ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740700421bac7edd978a04ea2ae128a0cd66fc67e31bac'),
	('panel', 0, '\x0120bc9d0500640a919bcb41dacd81c4ded00fd920633164663333616336633461313638626231356638653137353465336230363900be31282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203763336130383865386164323365373631666237646166653465366464383264b07b2277686174223a226175646974227dd92066386630623037306264616633356439646665363534643533303062633334320300e0b905b1b838122108'),
	('panel', 1, '\x0120dd350600e40a9196a8617070726f76616ccb41dacd81c4dff06dd920623837666130643637623935313566303439303732366630306164363161666600d9206263666238386238623339643863303565643730386264363039313261333961c47a82af615f72657175657374739182a46e616d65a3706179a46172677381a6616d6f756e7406ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740700421bac7edd978a04ea2ae128a0cd66fc67e31bac'),
	('input_hook', 0, '\x0120871504005407919bcb41dacd81c4e0cefea4726f6f7400a5686f6f6b73a12ea8696f6ea0d9206565663761663634626336613864376436343565346138396430656665343336b22257686174207368616c6c204920646f3f22d9206536306266376263653837313561653538663062386665313764353863393466030040943230bc3d12d80a'),
	('output_hook', 0, '\x012081e50300f406919bcb41dacd81c4e240a4a4726f6f7400a5686f6f6b73a12ea8696f6ea0d9203337373038386162366262653863633034366237623139376633326434663033ac2257686f207369676e733f22d9206536633831303566386633623239653138643532376634316261376161646663030040943230bc3d12d80a'),
	('listening', 0, '\x0120b90d05005408919bcb41dacd81c4e32fa8a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9203637366634643837363236613439333731626462366230616162656532353231d92a7b225f6f756e74666565646261636b227dd92035306334356331323339393133613164643163333561666561626465353266320800a2e5042c818d8601f1d50a91654ad9ee40528b61ebf1c556'),
	('listening', 1, '\x01204c25020064039196a6cb41dacd81c4fec3e1a0d9203530633435633132333939313361316464316333356166656162646535326632c40ca3726564a003001619528c04c347025b01'),
	('listening', 2, '\x01209da504007408919bcb41dacd81c4ff65a4a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203331633666383336663665356266633838636431373030633564313566343435ae7b2277686174223a22726564227dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('listening', 3, '\x0120b90d05005408919bcb41dacd81c4ffa6d0a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9203637366634643837363236613439333731626462366230616162656532353231d92a7b225f6f756e74666565646261636b227dd92038326333663863373761653437326532306662643035326263343132353939360800a2e5042c818d8601f1d50a91654ad9ee40528b61ebf1c556'),
	('killed', 0, '\x01209ead04008408919bcb41dacd81c500e2e6a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203532363533326638303931356439333263323234383031373661653835356465af7b2277686174223a227477696e227dd9203432346463636364333165666231633130643339643832656365373835616632030003b70216b747225801'),
	('killed', 1, '\x01209ead04008408919bcb41dacd81c50150eda4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203532363533326638303931356439333263323234383031373661653835356465af7b2277686174223a227477696e227dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('killed_after_answer', 0, '\x0120965d0400b407919bcb41dacd81c501cd0ba4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9206462393565366462613162613463323165633731643165663365666333373463a82257686963683f22d92035376464616631313664393438366631376436373865303062666438383331320400534ac10652050c6f8f04b602'),
	('killed', 2, '\x01607b00e50700d40d9397a5666f726b73cb41dacd81c501f08da4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12e81a463616c6c029bc3a82e0a63616c6c2331a76465706f736974d9203739303030303937626336613230303966333336346534663362363065633937ab7b2277686f223a2263227dd9203730396163316566316432323765613062633232626365613434613864303837f32a3235353061646530663933366365343438373664393930363835653532623363636438636461633865656564316265313765613166636239363433383165313363300b00200880e241770513b18edd31c225c113200860b1eb16dc322311ac'),
	('killed', 5, '\x01602f0035040044069499a7cb41dacd81c502ae46d9203730396163316566316432323765613062633232626365613434613864303837a673746f74616c0101c4090a01c29ca57669736974a400a4776f726ba12ea000000201af9fa9676465706f7369747301afba000002010c0057d800c0444098c5701d1c3c3144a8901db8bb0441b632028136cf480420'),
	('killed', 9, '\x01602f0025040024069499a7cb41dacd81c502b91ad9203863646163386565656431626531376561316663623936343338316531336330a673746f74616c0201c4091402c29ca576697369744400a4776f726ba12ea000010202c8a9676465706f7369747302dc000102020c0057d800601ecccc62b806874d6c662ab807ee2e4190ad8c40a0cd33120108'),
	('killed', 13, '\x0120903d0400a407919bcb41dacd81c502e8c8a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca477697265d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203265346363386261626135623930666162373965353561643665373032306434030003b70216b747225801'),
	('killed_after_answer', 1, '\x01204d2d020074039196a6cb41dacd81c503c620a0d9203537646461663131366439343836663137643637386530306266643838333132c40da4626c7565a003001619528c04c347025b01'),
	('killed_after_answer', 2, '\x0120998504003408919bcb41dacd81c5043cbba4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca3706179d9203739343532653363373066386630356535306331316463393238643961393138ac7b22616d6f756e74223a357dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('killed_after_answer', 3, '\x0120dd150600440a9196a8617070726f76616ccb41dacd81c504462bd920393562383237636162373837623933323837373030363063613465646238396500d9206531666462343933333862396430643061613835626365393035363837336536c47a82af615f72657175657374739182a370617981a6616d6f756e7405ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740900421bac7edd978a84bbca7153b43c53881f05dcd98c4f6c248215'),
	('killed_after_answer', 4, '\x012062bd020074049196a6cb41dacd81c505920aa0d9206531666462343933333862396430643061613835626365393035363837336536c42281a9646563699181a474797065a7617070726f7665a004007f2b8a45861423c1f091c056'),
	('killed_after_answer', 5, '\x0120903d0400a407919bcb41dacd81c5065233a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca477697265d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203265346363386261626135623930666162373965353561643665373032306434030003b70216b747225801');
INSERT INTO public.oxy_runs VALUES
	('gathered', 'gathered', 0, '873e4e9b-36d6-4351-85fa-e8b39c56f828', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a1b6-64be-8000-51395aefafaa', 1798702867.2488532, 1798702867.2920744, '\x01202855000008830200de8126238181', '\x0120f6250200b402a8676564a2676f31396162323436632d623263392d346165652d613666632d63616533306437626561313406009c500b520f56f018ad8213b39c05920a768c040602', '\x01206ae50200d40405a0aa696e74657272757074739182a26964d9203665636366316562626461303365643434376163613233383461663839393566a576616c7565b253656e64207468652072656365697074733f0400ae815940bed6408e91c040'),
	('two_questions', 'two_questions', 0, 'c57dceb9-69c4-41d8-a391-95257fc7cbd3', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a214-619d-8000-cf02b46b64c4', 1798702867.2954545, 1798702867.3115435, '\x01202855000008830200de8126238181', '\x0120fb4d02000403ad74776f5f696f6e73a2676f64656663336331332d613430322d346164382d626262382d35303661376539363238333406009c640b52af56f018b28293009485920a768c040602', '\x01205e850200140405a0aa696e74657272757074739182a26964d9206336346163653166336430323564663131636663643630373161303939343566a576616c7565a646697273743f0400ae815940bed6408e91c040'),
	('978fb96f-5575-4b29-9bfe-1aed27b27c3d', 'two_questions', 1, 'c57dceb9-69c4-41d8-a391-95257fc7cbd3', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a214-619d-8000-cf02b46b64c4', 1798702867.32102, 1798702867.343352, '\x01202855000008830200de8126238181', '\x016021009d03007405ad74776f5f696f6e73a2676f64656663336331332d613430322d346164382d626262382d35303661376539363238333481d9206336346163653166336430323564663131636663643630373161303939343566a36f6e650700df7fc1e991d982e7ab153c86ace0240065a1a4821d238181', '\x01205f8d0200240405a0aa696e74657272757074739182a26964d9203565343266363432366266393061313465643333613064366464643164363861a576616c7565a75365636f6e643f0400ae815940bed6408e91c040'),
	('26f11fe3-3978-42e7-acd7-1658d79bebec', 'rejected', 1, '12582fbf-8dd8-4416-b534-6d2088f42161', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a300-6b42-8000-a443ece461d7', 1798702867.4157937, 1798702867.4343824, '\x01202855000008830200de8126238181', '\x016031000504001406a872656a6563746564a2676f34303363613665652d373561302d346235342d613664612d39653331653635336266383381d920353939356535666637316665383863646165356161653964373335643632663481a9646563699181a474797065a60800fb3098a0f7c323bfae42520b9e0456f070ad8253480570c7175b01', '\x0120c9350500240805a0aa696e74657272757074739182a26964d9206135626236633832366631616661343662616539663562396339373762396534a576616c756582af615f739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00e14bbc5424dc558e91a2e58f42cc5239ef3e0236700d740c38690d38185f0c04'),
	('two_approvals', 'two_approvals', 0, '732e881d-02d2-471a-ac1f-35bfb774d03d', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a283-6bda-8000-0ca7c1af8e4f', 1798702867.3460264, 1798702867.358126, '\x01202855000008830200de8126238181', '\x0120fb5d02005403ad74776f5f617070726f76616c73a2676f34366131336131642d383230382d343331642d616633302d62613036343738303562386505009c640b52af56f0186405a7920a208c2f0602', '\x016067005d0600d40905a0aa696e74657272757074739282a26964d9206432336663623966356533316639646138343964383666323139303738336261a582af615f739182a370617981a6616d6f756e7401ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a65637463383039623135646234363137643065626634316636313330323738663131020f0005503110dd902513beda4bf5c25db9315248fe28ee2c95f33e02da186f2ac035303390a5359061243010'),
	('360e3371-9244-4ff2-b460-ac04e7c3b35c', 'two_approvals', 1, '732e881d-02d2-471a-ac1f-35bfb774d03d', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a283-6bda-8000-0ca7c1af8e4f', 1798702867.366587, 1798702867.3942144, '\x01202855000008830200de8126238181', '\x016037003504007406ad74776f5f617070726f76616c73a2676f34366131336131642d383230382d343331642d616633302d62613036343738303562386581d920643233666362396635653331663964613834396438366632313930373833626181a9646563699181a474797065a76508005b3198c2f7c373bfae42660b9ea456f0706505a7920a208c2f0602', '\x0120c9350500240805a0aa696e74657272757074739182a26964d9206463383039623135646234363137643065626634316636313330323738663131a576616c756582af615f739182a370617981a6616d6f756e7402ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00e14bbc5424dc558e91a2e58f42cc5239ef3e0236700d740c38690d38185f0c04'),
	('rejected', 'rejected', 0, '12582fbf-8dd8-4416-b534-6d2088f42161', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a300-6b42-8000-a443ece461d7', 1798702867.3971245, 1798702867.40894, '\x01202855000008830200de8126238181', '\x0120f63502000403a872656a6563746564a2676f34303363613665652d373561302d346235342d613664612d39653331653635336266383305009c500b520f56f018ad82f3480510c6170301', '\x0120c9550500940805a0aa696e74657272757074739182a26964d9203539393565356666373166653838636461653561616539643733356436326634a576616c756582af615f72657175657374739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740a00e14bbc5424dc558e91a2e58f42fc3e025e700dcc0c64690d6418090c04'),
	('input_hook', 'input_hook', 0, 'de68230a-0ccb-4e19-b1e4-4b3e9fce6e67', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, NULL, 1798702867.5038252, 1798702867.5132818, '\x01202855000008830200de8126238181', '\x0120f82d0200c402aa686f6f6ba2676f64663433643763382d326332312d346334612d393363392d36353939343734323331363106009c580b524f56f018af82933403f1910a768c040602', '\x012068d50200b40405a0aa696e74657272757074739182a26964d9206536306266376263653837313561653538663062386665313764353863393466a576616c7565b057686174207368616c6c204920646f3f0400ae815940bed6408e91c040'),
	('delegating', 'delegating', 0, '52d7ae75-b19b-466b-9dd3-0c5620c3dc53', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a35e-69e1-8000-185ad946f5a0', 1798702867.4368918, 1798702867.465393, '\x01202855000008830200de8126238181', '\x0120f84502002403aa64656c65676174696e67a2676f38363738303862382d363666332d346563332d396336342d66396535616231666561626505009c580b524f56f018af82d3490530c6170301', '\x0120ffc50500a40805a082aa696e74657272757074739182a26964d9203436343462666232306235373733653634313636666335303130376261626461a576616c756582af615f739182a370617981a6616d6f756e7404ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374cd01a119cd01ba0e005c8287d81294472c0165c2a978a948b8ab1c2345cb1f8598a5725e7e046ce01a8819c8d21ac830121808'),
	('panel', 'panel', 0, 'aac3985b-104f-402c-9c2b-ee18db07ad6f', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a3a9-616e-8000-81c9f7bd65a5', 1798702867.4682114, 1798702867.5001984, '\x01202855000008830200de8126238181', '\x0120f63502000403a570616e656ca5506179203636613235376237322d363861342d343762372d613064652d34316339616430613633346405009c500b520f56f028aa82b3480510c6170301', '\x0120ffe50500440905a082aa696e74657272757074739182a26964d9206263666238386238623339643863303565643730386264363039313261333961a576616c756582af615f739182a46e616d65a3706179a46172677381a6616d6f756e7406ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374cd01a119cd01ba0c005c8287d81294472c0165c2a978a9486057b92c9553f0236003d740cc4096d6408691c040'),
	('output_hook', 'output_hook', 0, '22d37343-e160-44ef-8ba7-9726d515b0f5', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a438-662c-8003-2800cbb82015', 1798702867.516515, 1798702867.535704, '\x01202855000008830200de8126238181', '\x0120f9350200d402ab5f686f6f6ba2676f38643938366239372d663430642d346434332d623936622d32633735633964316132636106009c5c0b526f56f018b08253cfcb984905db46020701', '\x0120983d0300d40405a082aa696e74657272757074739182a26964d9206536633831303566386633623239653138643532376634316261376161646663a576616c7565aa57686f207369676e733fcd019f0ecd01ad0700f58187a00f9487880fa4c635100bc8d71ac831121808'),
	('6c107931-6c6e-41c0-b440-2a59796ec146', 'listening', 1, '3e579147-1b10-44d7-88df-b5a9947aab2c', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a452-61a4-8000-bf18477a7a14', 1798702867.9722896, 1798702867.9978306, '\x01202855000008830200de8126238181', '\x01601d0085030074056c697374656e696e67a2676f36633430363034362d333765362d343466312d623835662d30323665363934643463343281d9203530633435633132333939313361316464316333356166656162646535326632a37265640600df7dc1e991d582e78b153c86abe03c524184f1c540', '\x012079450300540505a0aa696e74657272757074739182a26964d9203832633366386337376165343732653230666264303532626334313235393936a576616c756582a474797065a8666565646261636baa5f6964a7636f756e7465720500c80891c335303390a5359061243010'),
	('listening', 'listening', 0, '3e579147-1b10-44d7-88df-b5a9947aab2c', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a452-61a4-8000-bf18477a7a14', 1798702867.5379992, 1798702867.5504, '\x01202855000008830200de8126238181', '\x0120f735020004036c697374656e696e67a2676f36633430363034362d333765362d343466312d623835662d30323665363934643463343205009c540b522f56f018ae82f3480511c6170301', '\x0120793d0300440505a0aa696e74657272757074739182a26964d9203530633435633132333939313361316464316333356166656162646535326632a576616c756582a474797065a8666565646261636baa6964a7636f756e746572050088f522e11a9819c8d21ac830121808'),
	('killed', 'killed', 0, 'd1e0b52a-b897-4d0e-a58a-8df563b2ca4d', '', 2, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, NULL, 1798702868.000836, 1798702868.0093877, '\x01202855000008830200de8126238181', '\x0120f4250200e402a66b696c6c6564a2676f38306433623936662d666661652d346661362d393864612d64376639386232643765613105009c480b52cf55f018ab82d3480510c6170301', NULL),
	('killed_after_answer', 'killed_after_answer', 0, '71f151ac-2a30-4f8b-8015-ec0caff4fede', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a8ea-6be8-8000-0f913c92e9fd', 1798702868.0009608, 1798702868.02975, '\x01202855000008830200de8126238181', '\x016001007502005403b36b696c6c65645f61667465725fa2676f64643866363561382d373064392d343533342d613831632d31636239376337623933346606009c7c0b526f57f0185cc1096c096225156c18090c04', '\x01205e850200140405a0aa696e74657272757074739182a26964d9203537646461663131366439343836663137643637386530306266643838333132a576616c7565a657686963683f0400ae815940bed6408e91c040'),
	('5e66abaa-add0-4e75-97df-b88e5e92bee9', 'killed_after_answer', 1, '71f151ac-2a30-4f8b-8015-ec0caff4fede', '', 5, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a8ea-6be8-8000-0f913c92e9fd', 1798702868.0501554, 1798702868.071344, '\x01202855000008830200de8126238181', '\x01602800d50300d405b36b696c6c65645f61667465725fa2676f64643866363561382d373064392d343533342d613831632d31636239376337623933346681d9203537646461663131366439343836663137643637386530306266643838333132a4626c756507005883c1a990df8227d9153c1c57705a5b825849051b46020301', '\x0120c9350500240805a0aa696e74657272757074739182a26964d9206531666462343933333862396430643061613835626365393035363837336536a576616c756582af615f739182a370617981a6616d6f756e7405ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00e14bbc5424dc558e91a2e58f42cc5239ef3e0236700d740c38690d38185f0c04'),
	('0b890718-2164-4833-a7f2-864cc67ca024', 'killed_after_answer', 2, '71f151ac-2a30-4f8b-8015-ec0caff4fede', '', 2, '395b7ae800854ad4b65c20663c058349', 1, 0, 0, '1f204ed8-a8ea-6be8-8000-0f913c92e9fd', 1798702868.0785005, 1798702868.0836186, '\x01202855000008830200de8126238181', '\x01603d00650400d406b36b696c6c65645f61667465725fa2676f64643866363561382d373064392d343533342d613831632d31636239376337623933346681d920653166646234393333386239643064306161383562636539303536383733653681a9646563699181a474797065a7617070726f76650800bb31989a7eda6af25bf024bb8287e30a4e6b4b102ba960c3486020', NULL);
INSERT INTO public.oxy_schema VALUES
	(3);
INSERT INTO public.oxy_threads VALUES
	('873e4e9b-36d6-4351-85fa-e8b39c56f828', '', 'gathered', 'go', '{}', 1798702867.248854, 1798702867.248854),
	('c57dceb9-69c4-41d8-a391-95257fc7cbd3', '', 'two_questions', 'go', '{}', 1798702867.2954552, 1798702867.3210201),
	('732e881d-02d2-471a-ac1f-35bfb774d03d', '', 'two_approvals', 'go', '{}', 1798702867.346027, 1798702867.3665874),
	('12582fbf-8dd8-4416-b534-6d2088f42161', '', 'rejected', 'go', '{}', 1798702867.397125, 1798702867.415794),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', '', 'delegating', 'go', '{}', 1798702867.4368923, 1798702867.4368923),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', 'panel', 'Pay 6', '{}', 1798702867.4682117, 1798702867.4682117),
	('de68230a-0ccb-4e19-b1e4-4b3e9fce6e67', '', 'input_hook', 'go', '{}', 1798702867.5038254, 1798702867.5038254),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', 'output_hook', 'go', '{}', 1798702867.5165153, 1798702867.5165153),
	('3e579147-1b10-44d7-88df-b5a9947aab2c', '', 'listening', 'go', '{}', 1798702867.5379994, 1798702867.9722898),
	('d1e0b52a-b897-4d0e-a58a-8df563b2ca4d', '', 'killed', 'go', '{}', 1798702868.0008364, 1798702868.0008364),
	('71f151ac-2a30-4f8b-8015-ec0caff4fede', '', 'killed_after_answer', 'go', '{}', 1798702868.0009608, 1798702868.0785012);
INSERT INTO public.oxy_writes VALUES
	('873e4e9b-36d6-4351-85fa-e8b39c56f828', '', '1f204ed8-a1b3-6ba6-bfff-f6fc672b5295', 'e14de101-8047-c9eb-eb51-85ef8a31e872', 0, '~__pregel_pull, __start__', 'messages', '\x0120a10501005091c795a2676fae6765640600b0648b31cf02a692bf80a878c64cc933e38b81'),
	('873e4e9b-36d6-4351-85fa-e8b39c56f828', '', '1f204ed8-a1b3-6ba6-bfff-f6fc672b5295', 'e14de101-8047-c9eb-eb51-85ef8a31e872', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('873e4e9b-36d6-4351-85fa-e8b39c56f828', '', '1f204ed8-a1b6-64be-8000-51395aefafaa', 'dee9499b-fc17-0bb0-5e05-8a6ec90c00c7', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120770d0300040591c76b02a9496e7465727275707483a5b253656e64207468652072656365697074733fa26964d9203665636366316562626461303365643434376163613233383461663839393566af736368656d61c00400894b16aca5571a2393c6370001'),
	('c57dceb9-69c4-41d8-a391-95257fc7cbd3', '', '1f204ed8-a212-65f8-bfff-18a771d6cf1c', '9f1bfd7b-e2e2-6b23-4349-80d54d27b7a4', 0, '~__pregel_pull, __start__', 'messages', '\x0120a62d01007891c79aa2676fb374776f5f696f6e730600b5644bd8ca82a692bf80a878c64cc933e38b81'),
	('c57dceb9-69c4-41d8-a391-95257fc7cbd3', '', '1f204ed8-a212-65f8-bfff-18a771d6cf1c', '9f1bfd7b-e2e2-6b23-4349-80d54d27b7a4', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('c57dceb9-69c4-41d8-a391-95257fc7cbd3', '', '1f204ed8-a214-619d-8000-cf02b46b64c4', '4ae6d988-4a67-ee7e-193d-31f91ffc83cc', -3, '~__pregel_pull, workflow', '__interrupt__', '\x01206cad0200540491c76002a9496e7465727275707483a5a75365636f6e643fa26964d9203565343266363432366266393061313465643333613064366464643164363861af736368656d61c004006e25abd4d28b8e9199e31b82'),
	('732e881d-02d2-471a-ac1f-35bfb774d03d', '', '1f204ed8-a282-6597-bfff-59b377f999b3', 'bbc19e4b-da5b-454e-1e01-4c9512383ec8', 0, '~__pregel_pull, __start__', 'messages', '\x0120a63d0100a091c79aa2676fb374776f5f617070726f76616c730500b5645b53c91f40543c63a6e499f1c540'),
	('732e881d-02d2-471a-ac1f-35bfb774d03d', '', '1f204ed8-a282-6597-bfff-59b377f999b3', 'bbc19e4b-da5b-454e-1e01-4c9512383ec8', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('732e881d-02d2-471a-ac1f-35bfb774d03d', '', '1f204ed8-a283-6bda-8000-0ca7c1af8e4f', '88c2791b-8e77-75b4-d427-ba0665b7b038', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120d6550500540891c7ca02a9496e7465727275707483a582af615f739182a370617981a6616d6f756e7402ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374a26964d9206463383039623135646234363137643065626634316636313330323738663131af736368656d61c00b007b5116844bef4b45c25de5d0275ab627c48894f39a01daa8a5421a2393c6370001'),
	('12582fbf-8dd8-4416-b534-6d2088f42161', '', '1f204ed8-a2ff-68a4-bfff-27abebf1c134', '24ca8264-101c-cb26-faff-7a4d99278b5a', 0, '~__pregel_pull, __start__', 'messages', '\x0120a11501007891c795a2676fae72656a65637465640500b064fb52c91f40543c63a6e499f1c540'),
	('12582fbf-8dd8-4416-b534-6d2088f42161', '', '1f204ed8-a2ff-68a4-bfff-27abebf1c134', '24ca8264-101c-cb26-faff-7a4d99278b5a', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('12582fbf-8dd8-4416-b534-6d2088f42161', '', '1f204ed8-a300-6b42-8000-a443ece461d7', '00b5c079-a824-8a36-29df-fbe5579b2274', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120d6550500540891c7ca02a9496e7465727275707483a582af615f739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374a26964d9206135626236633832366631616661343662616539663562396339373762396534af736368656d61c00b007b5116844bef4b45c25de5d0275ab627c48894f39a01daa8a5421a2393c6370001'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', '', '1f204ed8-a35d-6621-bfff-207a689d55e9', '31dddccb-8283-abb6-d31f-822be49a54cb', 0, '~__pregel_pull, __start__', 'messages', '\x0120a32501008891c797a2676fb064656c65676174696e670500b264db53c95f40543c63a6e499f1c540'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', '', '1f204ed8-a35d-6621-bfff-207a689d55e9', '31dddccb-8283-abb6-d31f-822be49a54cb', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a36d-69e0-bfff-c3c283804e93', '5771f09f-53e7-a2c1-edb1-9653a32490fe', 0, '~__pregel_pull, __start__', 'messages', '\x0120bdfd0100a40291c7b1a5506179203426653362656637353363613336643964336531363262643732633335633633653205006126dbcf4a5680a3e2293325cf8c2f0602'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a36d-69e0-bfff-c3c283804e93', '5771f09f-53e7-a2c1-edb1-9653a32490fe', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a36e-6f23-8000-9d7d1d52ac79', '8f2261c3-a6a9-62ff-0fe1-9f95c063e0b4', 0, '~__pregel_pull, reason', 'messages', '\x01605100650400140691c80144327374616d7077686174223a225061792034227d7da674656c6c6572a26964d9203461313566316539353632636630373238643038343764323236353862376566aaa581a477686174a5a26964a9366265376531663331a474797065a90d004d2d0ee855c31eda72160983b9ceb27028c0b4522b5e4b9b0cd6bc027974852c6cae201adf0004'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a36e-6f23-8000-9d7d1d52ac79', '8f2261c3-a6a9-62ff-0fe1-9f95c063e0b4', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205f8d01001402c754a57374616d7081a477686174a55061792034a26964a93662653765316633310400ed133dc489168a11d72311ac'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a37b-6a24-8001-b86d32910876', '8301a66a-fc82-c972-87c9-801beb3bfc63', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120f75d0300040591c7ebaa5061792034207468656ea57374616d70a26964d92937323932303137312d6335333433356561313939646663386433373761356435343536356231653434ac5f6964a936626537653166333107007a91cdafba42430979c72b7900948ac747833c33be1808'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a37b-6a24-8001-b86d32910876', '8301a66a-fc82-c972-87c9-801beb3bfc63', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a382-6e7e-8002-2cd96476716c', '134851e9-e443-1658-c7a2-3e82a6345a55', 0, '~__pregel_pull, reason', 'messages', '\x01604600fd0300940591c801392c706179616d6f756e74223a347d7da674656c6c6572a26964d9203165343165383361376438353937623730656435353361326130396666383261aaa3706179a46172677381a604a26964a96564643162613036340b00f52c4e40b5747587c1210b87eaa11559f15a6a32e8ef0a64e80af9da5c4134be0108'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a382-6e7e-8002-2cd96476716c', '134851e9-e443-1658-c7a2-3e82a6345a55', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205a5d0100e0c74fa370617981a6616d6f756e7404a26964a96564643162613036340400ec896ee0444bc488c3910841'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', 'workflow:da6bcc34-8b47-0a3a-b92f-9ac74a2133ed|teller:8ae4683f97b95211fab614e131f618f0', '1f204ed8-a38a-64db-8003-db5a6b13437f', '4692c790-cb12-a2c9-6c92-05c791034954', -3, '~__pregel_push, 0000000000, 0000000000', '__interrupt__', '\x0120d6550500540891c7ca02a9496e7465727275707483a582af615f739182a370617981a6616d6f756e7404ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374a26964d9203436343462666232306235373733653634313636666335303130376261626461af736368656d61c00b007b5116844bef4b45c25de5d0275ab627c48894f39a01daa8a5421a2393c6370001'),
	('52d7ae75-b19b-466b-9dd3-0c5620c3dc53', '', '1f204ed8-a35e-69e1-8000-185ad946f5a0', 'da6bcc34-8b47-0a3a-b92f-9ac74a2133ed', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120d6550500540891c7ca02a9496e7465727275707483a582af615f739182a370617981a6616d6f756e7404ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374a26964d9203436343462666232306235373733653634313636666335303130376261626461af736368656d61c00b007b5116844bef4b45c25de5d0275ab627c48894f39a01daa8a5421a2393c6370001'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', '1f204ed8-a3a6-6752-bfff-e882307d78e8', 'bfd03097-4095-5ce4-8908-fe885548bccd', 0, '~__pregel_pull, __start__', 'branches', '\x012041350100a8c73602a94f766572777269746582a5ad5f5f6f5f5f05003c09b5910368e995c4c89cf10d40'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', '1f204ed8-a3a6-6752-bfff-e882307d78e8', 'bfd03097-4095-5ce4-8908-fe885548bccd', 1, '~__pregel_pull, __start__', 'messages', '\x0120a11501007891c795a55061792036ab70616e656c0500b064bb58c91f70543c65a6e499f1c540'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', '1f204ed8-a3a6-6752-bfff-e882307d78e8', 'bfd03097-4095-5ce4-8908-fe885548bccd', 2, '~__pregel_pull, __start__', '__pregel_tasks', '\x6d73677061636b3ac7280193af6c616e6767726170682e7479706573a453656e6492a5617564697481a86d6573736167657390'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', '1f204ed8-a3a6-6752-bfff-e882307d78e8', 'bfd03097-4095-5ce4-8908-fe885548bccd', 3, '~__pregel_pull, __start__', '__pregel_tasks', '\x6d73677061636b3ac7290193af6c616e6767726170682e7479706573a453656e6492a674656c6c657281a86d6573736167657390'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3b7-6668-bfff-281160d2b25d', '06c65e41-9bdd-cb6d-0f5f-56aa6721ffa6', 0, '~__pregel_pull, __start__', 'messages', '\x0120bdfd0100a40291c7b1a5506179203626363064343065356661653264393634353735333339653630316261663863636605006126dbcf4a5680a3e2293325cf8c2f0602'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3b7-6668-bfff-281160d2b25d', '06c65e41-9bdd-cb6d-0f5f-56aa6721ffa6', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3b8-6141-8000-089a4c7adc45', '8201bebc-c5eb-7a0f-bb26-0eaf02d902a2', 0, '~__pregel_pull, reason', 'messages', '\x01605100350400b40591c80144327374616d7077686174223a225061792036227d7da674656c6c6572a26964d9206466623337626665363761323233333562653866633534313536363133643232aaa581a477686174a5a26964a96631333865383239610d004d2d4ea0b6f4df4333ce226030d759160e0598566ac56b6993c19a57208fae9085cd1544e31b80'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3b8-6141-8000-089a4c7adc45', '8201bebc-c5eb-7a0f-bb26-0eaf02d902a2', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205f8d01001402c754a57374616d7081a477686174a55061792036a26964a96631333865383239610400ed133dc489168a11d72311ac'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3d6-6669-8002-87582187456d', 'c1b9ad7f-10b1-f75f-9a17-5698b764229f', 0, '~__pregel_pull, reason', 'messages', '\x01604600fd0300940591c801392c706179616d6f756e74223a367d7da674656c6c6572a26964d9203766323066393031623034373064343838326632626133363735346430373832aaa3706179a46172677381a606a26964a96465623637363632660b00f52c4e40b5747587c1210b87eaa11559f15a6a32e8ef0a64e80af9da5c4134be0108'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3d6-6669-8002-87582187456d', 'c1b9ad7f-10b1-f75f-9a17-5698b764229f', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205a5d0100e0c74fa370617981a6616d6f756e7406a26964a96465623637363632660400ec896ee0444bc488c3910841'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3de-6af4-8003-9fe1fefb5a5e', 'f4d98a4d-a0f5-8c58-a409-b31c576270f4', -3, '~__pregel_push, 0000000000, 0000000000', '__interrupt__', '\x0120d6550500540891c7ca02a9496e7465727275707483a582af615f739182a370617981a6616d6f756e7406ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374a26964d9206263666238386238623339643863303565643730386264363039313261333961af736368656d61c00b007b5116844bef4b45c25de5d0275ab627c48894f39a01daa8a5421a2393c6370001'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', '1f204ed8-a3a9-616e-8000-81c9f7bd65a5', 'f3791f94-b5a3-2867-baf4-34a71947a9f5', -3, '~__pregel_push, 0000000001, 0000000000', '__interrupt__', '\x0120d6550500540891c7ca02a9496e7465727275707483a582af615f739182a370617981a6616d6f756e7406ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374a26964d9206263666238386238623339643863303565643730386264363039313261333961af736368656d61c00b007b5116844bef4b45c25de5d0275ab627c48894f39a01daa8a5421a2393c6370001'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a420-637b-bfff-17b13b9dd036', '2140125e-2ee9-ca91-afbd-2e80c2fe6479', 0, '~__pregel_pull, __start__', 'messages', '\x0120a41501006091c798a2676fb15f686f6f6b0600b364ab53668c53c99f45543c63a6e499f1c540'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a420-637b-bfff-17b13b9dd036', '2140125e-2ee9-ca91-afbd-2e80c2fe6479', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a42b-616f-8001-7e3dd8d3d6ba', 'e6670fc4-c54f-ad35-c7e3-8d6327c4dedc', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120f4450300d40491c7e8a7676f207468656ea57374616d70a26964d92934323436366536312d6230363831616334326231373635353836616337633834346335616630343539ac5f6964a938313365613236393807006e91cd2fb942830879072b79008e8a8747833c33be1808'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a42b-616f-8001-7e3dd8d3d6ba', 'e6670fc4-c54f-ad35-c7e3-8d6327c4dedc', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('71f151ac-2a30-4f8b-8015-ec0caff4fede', '', '1f204ed8-a8e8-6e08-bfff-310d0c728e5c', '51c4d028-f18e-5694-4b63-2ba39ccb58c6', 0, '~__pregel_pull, __start__', 'messages', '\x0120ac5d0100a091c7a0a2676fb96b696c6c65645f61667465725f0600bb640b1c0b629a4afe00a2e2193325cf8c2f0602'),
	('71f151ac-2a30-4f8b-8015-ec0caff4fede', '', '1f204ed8-a8e8-6e08-bfff-310d0c728e5c', '51c4d028-f18e-5694-4b63-2ba39ccb58c6', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('71f151ac-2a30-4f8b-8015-ec0caff4fede', '', '1f204ed8-a8ea-6be8-8000-0f913c92e9fd', '2fe7c40f-9b36-ee66-6544-5898000ffcb1', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120d6550500540891c7ca02a9496e7465727275707483a582af615f739182a370617981a6616d6f756e7405ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374a26964d9206531666462343933333862396430643061613835626365393035363837336536af736368656d61c00b007b5116844bef4b45c25de5d0275ab627c48894f39a01daa8a5421a2393c6370001'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'audit:98d69fe9-97ae-9e72-4dd0-b3e0bf3a2394', '1f204ed8-a3b3-6efb-bfff-0a25c9d04af8', '677e2c51-bd12-82f9-7858-79229282d48c', 0, '~__pregel_pull, __start__', 'messages', '\x0120bdfd0100a40291c7b1a5506179203626663533663437383539373264613634306633656239623830343637356266383305006126dbcf4a5680a3e2293325cf8c2f0602'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'audit:98d69fe9-97ae-9e72-4dd0-b3e0bf3a2394', '1f204ed8-a3b3-6efb-bfff-0a25c9d04af8', '677e2c51-bd12-82f9-7858-79229282d48c', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'audit:98d69fe9-97ae-9e72-4dd0-b3e0bf3a2394', '1f204ed8-a3b4-6fd0-8000-cdee158428a6', 'd9a9389b-3439-9106-b4fc-00ad3a5f5ff8', 0, '~__pregel_pull, workflow', 'messages', '\x0120fec50200b40391c7f2aa6175646974207468656ea570616e656ca5a26964d92766353366343738353937326461363430663365623962383034363735626638332d0800b62a0ef01511f85d800fe1f62a1547c1a8887c7225ce480420'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', '1f204ed8-a3a9-616e-8000-81c9f7bd65a5', '98d69fe9-97ae-9e72-4dd0-b3e0bf3a2394', 0, '~__pregel_push, 0000000000, 0000000000', 'branches', '\x6d73677061636b3a81a5617564697483a474657874aa6175646974207468656ea56572726f72c0a5747269656400'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', '', '1f204ed8-a3a9-616e-8000-81c9f7bd65a5', '98d69fe9-97ae-9e72-4dd0-b3e0bf3a2394', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:merge', '\x6e756c6c3a'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3ca-6c86-8001-d81a486c5ccc', '5a4ec0ba-0bd4-d541-6b26-86455faf789e', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120f75d0300040591c7ebaa5061792036207468656ea57374616d70a26964d92965613939623061332d3834626464396330386538366338313563356334656634616433373837353766ac5f6964a966313338653832396107007a91cdafba42430979c72b7900948ac747833c33be1808'),
	('aac3985b-104f-402c-9c2b-ee18db07ad6f', 'teller:f3791f94-b5a3-2867-baf4-34a71947a9f5', '1f204ed8-a3ca-6c86-8001-d81a486c5ccc', '5a4ec0ba-0bd4-d541-6b26-86455faf789e', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('turn/input_hook', '', '1f204ed8-a401-601b-8000-63a1687af6c0', '6f397e3f-8854-45be-933d-83de367285f4', -3, '~__pregel_pull, call', '__interrupt__', '\x012075f50200e40491c76902a9496e7465727275707483a5b057686174207368616c6c204920646f3fa26964d9206536306266376263653837313561653538663062386665313764353863393466af736368656d61c0040017550ad6ae2b8d9149e31b80'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a421-61e7-8000-4f2944d95ddc', '9385662c-ee4c-d7d0-088f-f2ea48323268', 0, '~__pregel_pull, reason', 'messages', '\x016050002d0400940591c801432f7374616d7077686174223a22676f227d7dab5f686f6f6ba26964d9203666663963643761653465316539393839316465663437326538343161366439aaa581a477686174a2676fa26964a93831336561323639380d00452d4e80b6e8f62c0d104638ccc26102d38a9e19cb5941806b3298f20a44e90a99d95c4139be2108'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a421-61e7-8000-4f2944d95ddc', '9385662c-ee4c-d7d0-088f-f2ea48323268', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205c6d0100f0c751a57374616d7081a477686174a2676fa26964a93831336561323639380400f0896ee2445bc488c3910841'),
	('22d37343-e160-44ef-8ba7-9726d515b0f5', '', '1f204ed8-a431-6dec-8002-86b59f22ce38', 'a267fc56-4bbd-f15d-8715-8cc6c3f4fab4', 0, '~__pregel_pull, reason', 'messages', '\x016000009d0200640391c7f4a7676f207468656eab5f686f6f6ba26964d92037636463303664623961356338646462303439386265633339643133373838360800c62a0ea85f113f4f0e3415478fcc0363a888627225fa48042b'),
	('turn/output_hook', '', '1f204ed8-a41c-6a04-8000-992a4c094366', 'f8c98497-746c-eec7-8dc4-43170f9bc56c', -3, '~__pregel_pull, call', '__interrupt__', '\x01206fc50200840491c76302a9496e7465727275707483a5aa57686f207369676e733fa26964d9206536633831303566386633623239653138643532376634316261376161646663af736368656d61c00400b1540ad6ae2b8d9149e31b80'),
	('3e579147-1b10-44d7-88df-b5a9947aab2c', '', '1f204ed8-a450-6fba-bfff-71f4f5c9e38f', 'ab49c91d-4af4-5a6c-7518-a4f0654d0ecf', 0, '~__pregel_pull, __start__', 'messages', '\x0120a21d01008091c796a2676faf6c697374656e696e670500b1641b53c91f40543c63a6e499f1c540'),
	('3e579147-1b10-44d7-88df-b5a9947aab2c', '', '1f204ed8-a450-6fba-bfff-71f4f5c9e38f', 'ab49c91d-4af4-5a6c-7518-a4f0654d0ecf', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('3e579147-1b10-44d7-88df-b5a9947aab2c', '', '1f204ed8-a452-61a4-8000-bf18477a7a14', 'a94dd6b6-27f5-dd27-1fdc-c281f0d7d822', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120863d0300140591c77a02a9496e7465727275707483a582a474797065a8666565646261636baa5f6964a7a26964d9203832633366386337376165343732653230666264303532626334313235393936af736368656d61c006003e26cb437c26f43757ed6ad3189934be0108'),
	('d1e0b52a-b897-4d0e-a58a-8df563b2ca4d', '', '1f204ed8-a8c5-6b83-bfff-c71858f0dc60', '178f95af-e281-a667-78f3-8c56af9072e3', 0, '~__pregel_pull, __start__', 'messages', '\x01209f0501006891c793a2676fac6b696c6c65640500ae64db52c91f40543c63a6e499f1c540'),
	('d1e0b52a-b897-4d0e-a58a-8df563b2ca4d', '', '1f204ed8-a8c5-6b83-bfff-c71858f0dc60', '178f95af-e281-a667-78f3-8c56af9072e3', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a');
INSERT INTO public.procrastinate_events VALUES
	(27, 14, 'deferred', '2026-12-31 07:41:08.00124+00'),
	(29, 14, 'started', '2026-12-31 07:41:08.004839+00'),
	(33, 17, 'deferred', '2026-12-31 07:41:08.078914+00'),
	(34, 17, 'started', '2026-12-31 07:41:08.081714+00');
INSERT INTO public.procrastinate_jobs VALUES
	(14, 'app', 'oxygraph.run', 0, 'd1e0b52a-b897-4d0e-a58a-8df563b2ca4d', 'killed', '{}', 'doing', NULL, 0, false, 1),
	(17, 'app', 'oxygraph.run', 0, '71f151ac-2a30-4f8b-8015-ec0caff4fede', '0b890718-2164-4833-a7f2-864cc67ca024', '{}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-31 07:41:07.236466+00');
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
    ADD CONSTRAINT oxy_calls_pkey PRIMARY KEY (node_id);
ALTER TABLE ONLY public.oxy_checkpoints
    ADD CONSTRAINT oxy_checkpoints_pkey PRIMARY KEY (thread_id, ns, checkpoint_id);
ALTER TABLE ONLY public.oxy_commits
    ADD CONSTRAINT oxy_commits_pkey PRIMARY KEY (lane);
ALTER TABLE ONLY public.oxy_documents
    ADD CONSTRAINT oxy_documents_pkey PRIMARY KEY (kind, folder, key);
ALTER TABLE ONLY public.oxy_events
    ADD CONSTRAINT oxy_events_pkey PRIMARY KEY (trace_id, last_id);
ALTER TABLE ONLY public.oxy_journal
    ADD CONSTRAINT oxy_journal_pkey PRIMARY KEY (trace_id, first_entry);
ALTER TABLE ONLY public.oxy_memories
    ADD CONSTRAINT oxy_memories_pkey PRIMARY KEY (thread_id, digest);
ALTER TABLE ONLY public.oxy_runs
    ADD CONSTRAINT oxy_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.oxy_runs
    ADD CONSTRAINT oxy_runs_trace_id_segment_key UNIQUE (trace_id, segment);
ALTER TABLE ONLY public.oxy_threads
    ADD CONSTRAINT oxy_threads_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY public.oxy_timers
    ADD CONSTRAINT oxy_timers_pkey PRIMARY KEY (app, kind, timer_id);
ALTER TABLE ONLY public.oxy_value_holders
    ADD CONSTRAINT oxy_value_holders_pkey PRIMARY KEY (kind, holder, digest);
ALTER TABLE ONLY public.oxy_values
    ADD CONSTRAINT oxy_values_pkey PRIMARY KEY (digest, part);
ALTER TABLE ONLY public.oxy_writes
    ADD CONSTRAINT oxy_writes_pkey PRIMARY KEY (thread_id, ns, checkpoint_id, task_id, idx);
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
CREATE INDEX oxy_documents_by_thread ON public.oxy_documents USING btree (thread_id) WHERE (thread_id IS NOT NULL);
CREATE INDEX oxy_jobs_by_run ON public.procrastinate_jobs USING btree (queueing_lock);
CREATE INDEX oxy_jobs_by_thread ON public.procrastinate_jobs USING btree (lock);
CREATE INDEX oxy_runs_active ON public.oxy_runs USING btree (thread_id) WHERE (state < 3);
CREATE INDEX oxy_runs_by_thread ON public.oxy_runs USING btree (thread_id, created);
CREATE INDEX oxy_threads_by_owner ON public.oxy_threads USING btree (owner, updated);
CREATE INDEX oxy_timers_by_due ON public.oxy_timers USING btree (app, due);
CREATE INDEX oxy_timers_by_thread ON public.oxy_timers USING btree (thread_id);
CREATE INDEX oxy_value_holders_by_digest ON public.oxy_value_holders USING btree (digest);
CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);
CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);
CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);
CREATE INDEX store_prefix_idx ON public.store USING btree (prefix text_pattern_ops);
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
