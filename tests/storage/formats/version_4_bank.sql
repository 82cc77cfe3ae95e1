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
	('f116c41c4666a8d6d2778d9e350e53f6', 'gathered', '8494311d9b63c80c48b7cc8234e22123', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c227374616d70225d', 1, 3, 1798762786.5089257, 1798762786.5158427, '\x7b22617267756d656e7473223a7b2277686174223a226f70656e2061227d7d', '\x7b226f7574707574223a226f70656e2061207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ab6f70656e2061207468656ea5657874726180', NULL),
	('c249bc3bee7c8904105741b4cd49eb88', 'gathered', '9d93ccae3aa431e1f111db2e18d74679', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c227374616d70225d', 1, 3, 1798762786.5091002, 1798762786.5162961, '\x7b22617267756d656e7473223a7b2277686174223a226f70656e2062227d7d', '\x7b226f7574707574223a226f70656e2062207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ab6f70656e2062207468656ea5657874726180', NULL),
	('3af9b8cb2bd6a1d6f18bb4653a4a780b', 'gathered', 'f4048803fee2fd25cedcea1c09b1118e', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c226465706f736974225d', 1, 3, 1798762786.519978, 1798762786.5247653, '\x7b22617267756d656e7473223a7b2277686f223a2261227d7d', '\x7b226f7574707574223a226465706f7369742061207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742061207468656ea5657874726180', NULL),
	('375d012efc2239a0491575bc0d7863bd', 'gathered', 'd877c855dc62743f3327196c21bba50c', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c226465706f736974225d', 1, 3, 1798762786.520312, 1798762786.5254064, '\x7b22617267756d656e7473223a7b2277686f223a2262227d7d', '\x7b226f7574707574223a226465706f7369742062207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742062207468656ea5657874726180', NULL),
	('e31cc448602303f4472fa75555809849', 'gathered', '424dcccd31efb1c10d39d82ece785af2', 'a558e46529a6aae204dde0226651f6c4', 'tool', '\x5b2275736572222c226761746865726564222c227374616d70225d', 1, 3, 1798762786.529011, 1798762786.53214, '\x7b22617267756d656e7473223a7b2277686174223a22746f74616c203230227d7d', '\x7b226f7574707574223a22746f74616c203230207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ad746f74616c203230207468656ea5657874726180', NULL),
	('a558e46529a6aae204dde0226651f6c4', 'gathered', 'root', '', 'agent', '\x5b2275736572222c226761746865726564225d', 1, 5, 1798762786.499729, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('349fed88890441572499bfaa3d818f7f', 'delegating', '424dcccd31efb1c10d39d82ece785af2', '96b7e698c7dc124868ad44e94b581203', 'tool', '\x5b2275736572222c2264656c65676174696e67222c227374616d70225d', 1, 3, 1798762786.7487376, 1798762786.7524457, '\x7b22617267756d656e7473223a7b2277686174223a226265666f7265227d7d', '\x7b226f7574707574223a226265666f7265207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ab6265666f7265207468656ea5657874726180', NULL),
	('8cd771e8325908cc94d3edb0d1e597a1', 'two_questions', '95b827cab787b9328770060ca4edb89e', '3afb9fb2439d20bee189d3fe6104e7d5', 'tool', '\x5b2275736572222c2274776f5f7175657374696f6e73222c227374616d70225d', 1, 3, 1798762786.59913, 1798762786.6018257, '\x7b22617267756d656e7473223a7b2277686174223a226f6e65227d7d', '\x7b226f7574707574223a226f6e65207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a86f6e65207468656ea5657874726180', NULL),
	('3afb9fb2439d20bee189d3fe6104e7d5', 'two_questions', 'root', '', 'agent', '\x5b2275736572222c2274776f5f7175657374696f6e73225d', 1, 5, 1798762786.5586948, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('2e3c4392f266fcb380174f3fae2a7a79', 'two_approvals', '8cdac8eeed1be17ea1fcb964381e13c0', '70d407422cc83076b5521093e14bd139', 'tool', '\x5b2275736572222c2274776f5f617070726f76616c73222c22706179225d', 1, 5, 1798762786.626623, NULL, '\x7b22617267756d656e7473223a7b22616d6f756e74223a327d7d', NULL, NULL, NULL),
	('b308dd3ba0a1189aca1d9e6476e720aa', 'two_approvals', '709ac1ef1d227ea0bc22bcea44a8d087', '70d407422cc83076b5521093e14bd139', 'tool', '\x5b2275736572222c2274776f5f617070726f76616c73222c22706179225d', 1, 3, 1798762786.6264582, 1798762786.6622427, '\x7b22617267756d656e7473223a7b22616d6f756e74223a317d7d', '\x7b226f7574707574223a227061792031207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa7061792031207468656ea5657874726180', NULL),
	('70d407422cc83076b5521093e14bd139', 'two_approvals', 'root', '', 'agent', '\x5b2275736572222c2274776f5f617070726f76616c73225d', 1, 5, 1798762786.6222022, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('4a15f1e9562cf0728d0847d22658b7ef', 'delegating', 'a8893f82080f67fa0ca12a9dddeff2b9', 'e3bef753ca36d9d3e162bd72c35c63e2', 'llm', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572222c2264656661756c745f6c6c6d225d', 1, 3, 1798762786.7585633, 1798762786.7629054, '\x016095023d0d00065b4a21304fd40683d19cb6382637146ca249cd9f40acc7b3c13ebd3cb62a6e47644484203e00430040006c6134d0e434aef9cada75d0a449e1b5db4746d55feb96eb2d6ffba04953a279c64ef69c21b73ed547c63586de3aaabee60b9e1c97c439b7fc8eecdef6210a0b0d09bf434bf7aaf339b41c644778ed46c8f261c8c0d6d4b68d83ced9ede4759011609065a3401670a54f3d1fd014313459f39523f5a9e74817570a345dd1cd76327744f3966381efd5afc1936e2b716768aac6c6f2193a3ec4b002aff9b5f2405344141de9e247be566bce00aa8f74084d0a33887ab51c9e6df306761e91e65c0f5114111d04878ee148909739bfe68f70afc65871ea6da1b33dc29dcd79ed76b3475d7d83a029795ba01e55bfb1cb3baf340b99b585ce00f76efb09b60f7346032c2010c68c53357a03a10073c8801bc3267423930d3618f947ce20dc9030c577211235645b729bc3171668e7a114ebeda5c4fde7c2d600c3863786c41f03e6a70cba6075944233984280a1b94a4da887d9a80f0cc39d972a92034c39534aab219ba1a85cd5ccacc706d5b034ccf5e252d8a5ba034f2a6236399b15', '\x0120ad15020014027b5c7374616d70776861745c223a5c2250617920345c227d7d3139372c313332310900fce710ab0022dc304b807146280124833b20fd74406d97ce03d3377210', '\x012099dd0100e0d9327374616d7077686174223a225061792034227d7d82ccc50dccd20900e6810992071e6c3c506e800ae18158e529907753c8dd1ae836123808', NULL),
	('7aecd2dc9a0e83272c264fc1ec6bfc04', 'rejected', '424dcccd31efb1c10d39d82ece785af2', 'ff6f9091d83d0ea1081aa7f503afab77', 'tool', '\x5b2275736572222c2272656a6563746564222c22706179225d', 1, 6, 1798762786.686323, 1798762786.720185, '\x7b22617267756d656e7473223a7b22616d6f756e74223a337d7d', '\x7b226f7574707574223a224120706572736f6e2072656a656374656420746869732063616c6c2e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746506a66f7574707574bc4120706572736f6e2072656a656374656420746869732063616c6c2ea5657874726180', NULL),
	('196f6feb71719107262e71e1d99cfb4f', 'rejected', '95b827cab787b9328770060ca4edb89e', 'ff6f9091d83d0ea1081aa7f503afab77', 'tool', '\x5b2275736572222c2272656a6563746564222c22706179225d', 1, 5, 1798762786.7231257, NULL, '\x7b22617267756d656e7473223a7b22616d6f756e74223a337d7d', NULL, NULL, NULL),
	('ff6f9091d83d0ea1081aa7f503afab77', 'rejected', 'root', '', 'agent', '\x5b2275736572222c2272656a6563746564225d', 1, 5, 1798762786.6820912, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('c53435ea199dfc8d377a5d54565b1e44', 'delegating', '729201713ec87f5a42bdaa0522bcc893', 'e3bef753ca36d9d3e162bd72c35c63e2', 'tool', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572222c227374616d70225d', 1, 3, 1798762786.766922, 1798762786.7694974, '\x7b22617267756d656e7473223a7b2277686174223a225061792034227d7d', '\x7b226f7574707574223a225061792034207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa5061792034207468656ea5657874726180', NULL),
	('1e41e83a7d8597b70ed553a2a09ff82a', 'delegating', '41e29105ab04301458c474148f6f8222', 'e3bef753ca36d9d3e162bd72c35c63e2', 'llm', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572222c2264656661756c745f6c6c6d225d', 1, 3, 1798762786.7727623, 1798762786.7736087, '\x016002004d0300f4037374616d70776861745c223a5c2250617920345c227d7d207468656e6138383933663832303830663637666130636131326139646464656666326239327d7d0c00e80aac5f4fe014c157cc04284458804b6006057381697306d405728123907e1781a5b1090983', '\x0120a5d50100d07b5c706179616d6f756e745c223a347d7d3232302c31323233320900f4677b8800229c304b407146740092891d904e3aa0064be781e91b3908', '\x012093b50100b8d92c706179616d6f756e74223a347d7d82ccdc0caccce80900e08109d600e47077a08c80b2ed406cea1488bb29e46e0d741b091c04', NULL),
	('b479cf1cb26c9ba6d678f9873213b4c9', 'delegating', '3dd57032b1819fa7bf77c8d37167858e', 'e3bef753ca36d9d3e162bd72c35c63e2', 'tool', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572222c22706179225d', 1, 5, 1798762786.7766314, NULL, '\x7b22617267756d656e7473223a7b22616d6f756e74223a347d7d', NULL, NULL, NULL),
	('e3bef753ca36d9d3e162bd72c35c63e2', 'delegating', '95b827cab787b9328770060ca4edb89e', '96b7e698c7dc124868ad44e94b581203', 'agent', '\x5b2275736572222c2264656c65676174696e67222c2274656c6c6572225d', 1, 5, 1798762786.7542987, NULL, '\x7b22617267756d656e7473223a7b227175657279223a225061792034227d7d', '\x01605200ed040054066e756c6c5f737465707374616d70776861745c223a5c2250617920345c227d7d366265376531663331207468656e222c223a7b225f6964223a223736366331633437222c22746578745f6f66616d70227d706179616d6f756e745c223a347d7d227d5d7d7d110059a3c7d60ae843d421b304e28a3baa0223b37e1811067069e60e115001fa02b9401248bf8fc0622a802ec00162bd7e3694fe9681', NULL, NULL),
	('96b7e698c7dc124868ad44e94b581203', 'delegating', 'root', '', 'agent', '\x5b2275736572222c2264656c65676174696e67225d', 1, 5, 1798762786.7449813, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('3a7f2e1f814da1b6ea946dc3fb552009', 'panel', 'f8f0b070bdaf35d9dfe654d5300bc342', 'f53f4785972da640f3eb9b804675bf83', 'tool', '\x5b2275736572222c2270616e656c222c226175646974222c227374616d70225d', 1, 3, 1798762786.8058395, 1798762786.8116114, '\x7b22617267756d656e7473223a7b2277686174223a226175646974227d7d', '\x7b226f7574707574223a226175646974207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa6175646974207468656ea5657874726180', NULL),
	('f53f4785972da640f3eb9b804675bf83', 'panel', 'c1df33ac6c4a168bb15f8e1754e3b069', '791a42f5875527eba5a75e0e3a0645ef', 'agent', '\x5b2275736572222c2270616e656c222c226175646974225d', 1, 3, 1798762786.798163, 1798762786.8188896, '\x7b22617267756d656e7473223a7b227175657279223a225061792036227d7d', '\x7b226f7574707574223a226175646974207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa6175646974207468656ea5657874726180', NULL),
	('1530fcaddfa2639e3f8faa438104aaf3', 'panel', 'b87fa0d67b9515f0490726f00ad61aff', '60d40e5fae2d964575339e601baf8ccf', 'tool', '\x5b2275736572222c2270616e656c222c2274656c6c6572222c22706179225d', 1, 5, 1798762786.8304162, NULL, '\x7b22617267756d656e7473223a7b22616d6f756e74223a367d7d', NULL, NULL, NULL),
	('60d40e5fae2d964575339e601baf8ccf', 'panel', '4a271913d28ea938bc7f6e64a3fb350c', '791a42f5875527eba5a75e0e3a0645ef', 'agent', '\x5b2275736572222c2270616e656c222c2274656c6c6572225d', 1, 5, 1798762786.7992384, NULL, '\x7b22617267756d656e7473223a7b227175657279223a225061792036227d7d', '\x01605200ed040054066e756c6c5f737465707374616d70776861745c223a5c2250617920365c227d7d663133386538323961207468656e222c223a7b225f6964223a226135333861666664222c22746578745f6f66616d70227d706179616d6f756e745c223a367d7d227d5d7d7d110059a3c7d60ae843d421b304e28a3baa0223b37e1811067069e60e115001fa02b9401248bf8fc0622a802ec00162bd7e3694fe9681', NULL, NULL),
	('dfb37bfe67a22335be8fc54156613d22', 'panel', '472868badbbb4f5b8c84a6fdb04a6c67', '60d40e5fae2d964575339e601baf8ccf', 'llm', '\x5b2275736572222c2270616e656c222c2274656c6c6572222c2264656661756c745f6c6c6d225d', 1, 3, 1798762786.8086803, 1798762786.8148897, '\x016095023d0d00065b4a21304fd40683d19cb6382637146ca249cd9f40acc7b3c13e9d3eb62a6e47644484203e00430040006c6134d0e434aef9cada75d0a449e1b5db4746d55feb96eb2d6ffba04953a279c64ef69c21b73ed547c63586de3aaabee60b9e1c97c439b7fc8eecdef6210a0b0d09bf434bf7aaf339b41c644778ed46c8f261c8c0d6d4b68d83ced9ede4759011609065a3401670a54f3d1fd014313459f39523f5a9e74817570a345dd1cd76327744f3966381efd5afc1936e2b716768aac6c6f2193a3ec4b002aff9b5f2405344141de9e247be566bce00aa8f74084d0a33887ab51c9e6df306761e91e65c0f5114111d04878ee148909739bfe68f70afc65871ea6da1b33dc29dcd79ed76b3475d7d83a029795ba01e55bfb1cb3baf340b99b585ce00f76efb09b60f7346032c2010c68c53357a03a10073c8801bc3267423930d3618f947ce20dc9030c577211235645b729bc3171668e7a114ebeda5c4fde7c2d600c3863786c41f03e6a70cba6075944233984280a1b94a4da887d9a80f0cc39d972a92034c39534aab219ba1a85cd5ccacc706d5b034ccf5e252d8a5ba034f2a6236399b15', '\x0120ad15020014027b5c7374616d70776861745c223a5c2250617920365c227d7d3139372c313332310900fce710ab0022dc304b807146280124833b20fd74406d97ce03d3377210', '\x012099dd0100e0d9327374616d7077686174223a225061792036227d7d82ccc50dccd20900e6810992071e6c3c506e800ae18158e529907753c8dd1ae836123808', NULL),
	('84bdd9c08e86c815c5c4ef4ad378757f', 'panel', 'ea99b0a38a9f15b9daea0c78183db223', '60d40e5fae2d964575339e601baf8ccf', 'tool', '\x5b2275736572222c2270616e656c222c2274656c6c6572222c227374616d70225d', 1, 3, 1798762786.8208144, 1798762786.8244371, '\x7b22617267756d656e7473223a7b2277686174223a225061792036227d7d', '\x7b226f7574707574223a225061792036207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa5061792036207468656ea5657874726180', NULL),
	('7f20f901b0470d4882f2ba36754d0782', 'panel', '03dcc6708edc008c9bb047d90746a570', '60d40e5fae2d964575339e601baf8ccf', 'llm', '\x5b2275736572222c2270616e656c222c2274656c6c6572222c2264656661756c745f6c6c6d225d', 1, 3, 1798762786.8272288, 1798762786.827846, '\x016002004d0300f4037374616d70776861745c223a5c2250617920365c227d7d207468656e3437323836386261646262623466356238633834613666646230346136633637327d7d0c00e80aac5f4fe014c157cc04284458804b6006057381697306d405728123907e1781a5b1090983', '\x0120a5d50100d07b5c706179616d6f756e745c223a367d7d3232302c31323233320900f4677b8800229c304b407146740092891d904e3aa0064be781e91b3908', '\x012093b50100b8d92c706179616d6f756e74223a367d7d82ccdc0caccce80900e08109d600e47077a08c80b2ed406cea1488bb29e46e0d741b091c04', NULL),
	('b0681ac42b1765586ac7c844c5af0459', 'output_hook', '42466e61d069fe14a53350b989079711', 'c4ebb57bd62842f6765e02ab61803535', 'tool', '\x5b2275736572222c226f75747075745f686f6f6b222c227374616d70225d', 1, 3, 1798762786.867454, 1798762786.869809, '\x7b22617267756d656e7473223a7b2277686174223a22676f227d7d', '\x7b226f7574707574223a22676f207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a7676f207468656ea5657874726180', NULL),
	('7cdc06db9a5c8ddb0498bec39d137886', 'output_hook', '26916afeecc1a4fe6b6f7fa6f95052e0', 'c4ebb57bd62842f6765e02ab61803535', 'llm', '\x5b2275736572222c226f75747075745f686f6f6b222c2264656661756c745f6c6c6d225d', 1, 3, 1798762786.8734508, 1798762786.874154, '\x0120fc65030014047374616d70776861745c223a5c22676f5c227d7d676f207468656e3162393839303566356636316265356265376561343634636338666236663839222c22327d7d0c001682122c69107b378187c104283858c04a6086037301687306c805729523907e1781a5b1090983', '\x01207725010070676f207468656e3231382c3232320600c6e710e9cf88cdcbc56e9511f06762e9c71908', '\x01206d3d010078a7676f207468656e82ccda02acccdc0700ba8109a63f73f836504640596d2016ad81be2381ad', NULL),
	('5fbfbe47eb86be7a72d6382edda94775', 'listening', '95b827cab787b9328770060ca4edb89e', '9005c2be02b72c787d4345efbe659967', 'tool', '\x5b2275736572222c226c697374656e696e67222c227374616d70225d', 1, 3, 1798762787.3190515, 1798762787.3234437, '\x7b22617267756d656e7473223a7b2277686174223a22726564227d7d', '\x7b226f7574707574223a22726564207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a8726564207468656ea5657874726180', NULL),
	('04f70322b26185fc9c23abf1293fdf44', 'killed', '709ac1ef1d227ea0bc22bcea44a8d087', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c226465706f736974225d', 1, 3, 1798762787.3553894, 1798762787.3592424, '\x7b22617267756d656e7473223a7b2277686f223a2263227d7d', '\x7b226f7574707574223a226465706f7369742063207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742063207468656ea5657874726180', NULL),
	('e51bddf857bffa04981630b08359cff1', 'killed', '8cdac8eeed1be17ea1fcb964381e13c0', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c226465706f736974225d', 1, 3, 1798762787.3554842, 1798762787.3596451, '\x7b22617267756d656e7473223a7b2277686f223a2264227d7d', '\x7b226f7574707574223a226465706f7369742064207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574ae6465706f7369742064207468656ea5657874726180', NULL),
	('84e37fb084dc3d94fe5517254b71ba7b', 'killed', '2e4cc8baba5b90fab79e55ad6e7020d4', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c2277697265225d', 1, 2, 1798762787.3613043, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('8bd463af08b8fbc9d2a8e748c455a9f1', 'killed_after_answer', 'root', '', 'agent', '\x5b2275736572222c226b696c6c65645f61667465725f616e73776572225d', 1, 2, 1798762787.3468626, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('791a42f5875527eba5a75e0e3a0645ef', 'panel', 'root', '', 'agent', '\x5b2275736572222c2270616e656c225d', 1, 5, 1798762786.7924423, NULL, '\x7b22617267756d656e7473223a7b227175657279223a225061792036227d7d', NULL, NULL, NULL),
	('f5cfc4183dbb13a9f9fa6d8e433e1836', 'input_hook', 'root', '', 'agent', '\x5b2275736572222c22696e7075745f686f6f6b225d', 1, 5, 1798762786.8448868, NULL, NULL, NULL, NULL, NULL),
	('6ff9cd7ae4e1e99891def472e841a6d9', 'output_hook', '1b98905f5f61be5be7ea464cc8fb6f89', 'c4ebb57bd62842f6765e02ab61803535', 'llm', '\x5b2275736572222c226f75747075745f686f6f6b222c2264656661756c745f6c6c6d225d', 1, 3, 1798762786.8628178, 1798762786.8641734, '\x016092022d0d00d6da4921404dd406bbb10d49914d2e0e48fb0b1acd5bb9870618a7624e0812df6c86618c093e00430040004ae12bd0e434acf949ee3268d29470eef68fafe9679a7235e56b1b34695a289eaf513d57c7abade91f638b51cb5fd3573cc117bf8430c794db4fd9d73604090a0b08b743a9fba6f13994cea9239cbbd1297cd431d78abab6619039bb8dbcce310418a770499c0a78d2d63c1fd014318aaaf9c991da9ae748154f08343dd1c576307644d1d2a1b8f7eab7e08b5e0b6167149bbec6f219323ea46ee2aef84c34d0f4104547aaf89167aee50cd0f491eea02961c69dbe51ecae7679e31a7f4833e60351f4101dcb1c8be355ceaff823dcb9f826acf95ae86a8f70e372cedd5ef6a7ab5f0e342dde14a7bfa6df58e58d4f963c566ba13380bdd73e42edc33843032c2010c68c53357a03a10073c8801bc3267423930d3618f947ce20dc9030c577211235645b729bc3171668e7a114ebeda5c4fde7c2d600c3863786c41f03e6a70cba6075944233984280a1b94a4da887d9a80f0cc39d972a92034c39534aab219ba1a85cd5ccacc706d5b034ccf5e252d8a5ba034f2a6236399b15', '\x0120aafd0100f87b5c7374616d70776861745c223a5c22676f5c227d7d3139372c31323230390900f9677b9c0022c4304b687146100124ab3b20fd74406d97ce03d3377210', '\x012096c50100c8d92f7374616d7077686174223a22676f227d7d82ccc50cccd10900e3810986071e0c3c506e800aef402cf11488be29646c0df418090c04', NULL),
	('c4ebb57bd62842f6765e02ab61803535', 'output_hook', 'root', '', 'agent', '\x5b2275736572222c226f75747075745f686f6f6b225d', 1, 5, 1798762786.8600125, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('9005c2be02b72c787d4345efbe659967', 'listening', 'root', '', 'agent', '\x5b2275736572222c226c697374656e696e67225d', 1, 5, 1798762786.8887987, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('64dff96243c55748c00008dd202af5f1', 'killed', 'root', '', 'agent', '\x5b2275736572222c226b696c6c6564225d', 1, 2, 1798762787.3406482, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22676f227d7d', NULL, NULL, NULL),
	('e787efeb7c61394af36c074a8f736f38', 'killed', '424dcccd31efb1c10d39d82ece785af2', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c227374616d70225d', 1, 3, 1798762787.3438041, 1798762787.346306, '\x7b22617267756d656e7473223a7b2277686174223a227477696e227d7d', '\x7b226f7574707574223a227477696e207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a97477696e207468656ea5657874726180', NULL),
	('bce401becb68bbac4225ec0bc824c616', 'killed', '95b827cab787b9328770060ca4edb89e', '64dff96243c55748c00008dd202af5f1', 'tool', '\x5b2275736572222c226b696c6c6564222c227374616d70225d', 1, 3, 1798762787.348737, 1798762787.3531566, '\x7b22617267756d656e7473223a7b2277686174223a227477696e227d7d', '\x7b226f7574707574223a227477696e207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a97477696e207468656ea5657874726180', NULL),
	('4faab4843afbbb4ee8b3a981ee1b7ad9', 'killed_after_answer', '95b827cab787b9328770060ca4edb89e', '8bd463af08b8fbc9d2a8e748c455a9f1', 'tool', '\x5b2275736572222c226b696c6c65645f61667465725f616e73776572222c22706179225d', 1, 3, 1798762787.3756833, 1798762787.4016445, '\x7b22617267756d656e7473223a7b22616d6f756e74223a357d7d', '\x7b226f7574707574223a227061792035207468656e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574aa7061792035207468656ea5657874726180', NULL),
	('e0027d3eb698c18a31a47dc1567dd185', 'killed_after_answer', '2e4cc8baba5b90fab79e55ad6e7020d4', '8bd463af08b8fbc9d2a8e748c455a9f1', 'tool', '\x5b2275736572222c226b696c6c65645f61667465725f616e73776572222c2277697265225d', 1, 2, 1798762787.4029577, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL);
INSERT INTO public.oxy_checkpoints VALUES
	('931368ea-b5a5-4286-afc1-bc7b726fc0ab', '', '1f205790-cc0d-68ed-bfff-61c6708a585f', NULL, '|__start__|', '\x0120753d010080a5ffc70320920001a8676564a672756e070033b9d89d1b6e295a59461c195a6006841b111c04', '\x01605700dd0300a40432372d30312d30315430303a31393a34362e35303533323431663230353739302d636330642d363865642d626666662d363163363730386135383566c78224a2676fae676564218181910f002bc42600c5840c223e82a207d84e8898cca48ccd01b0ed8ff267e916cf1047790e7aa7f7582633b3646c247010'),
	('931368ea-b5a5-4286-afc1-bc7b726fc0ab', '', '1f205790-cc10-6f7d-8000-c6d784a819d9', '1f205790-cc0d-68ed-bfff-61c6708a585f', '|branch:to:workflow|', '\x0120740501007800c70320920102a8676564a672756e050033b9d49d1b66295a494674a31d82', '\x01601700950300a40432372d30312d30315430303a31393a34362e35303637323131663230353739302d636331302d366637642d383030302d633664373834613831396439b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('81582bd8-ae6e-4ea5-b007-700b6ed3f66b', '', '1f205790-cc95-6fbf-bfff-171e7c754037', NULL, '|__start__|', '\x01207f650100a8a5ffc70320920001ad74776f5f696f6e73a672756e07003827572a0bdd528ab28c3832b4c00c0837223808', '\x01605c00fd0300e40432372d30312d30315430303a31393a34362e353631323031663230353739302d636339352d366662662d626666662d313731653763373534303337c78724a2676fb374776f5f696f6e73218181910f0030c42605c5040f22be84a207d8ee88986ca58c59bcdcea47f90b748b6788a33c07bdd3f32e13ef593230121808'),
	('81582bd8-ae6e-4ea5-b007-700b6ed3f66b', '', '1f205790-cc98-6790-8000-330707d3c88c', '1f205790-cc95-6fbf-bfff-171e7c754037', '|branch:to:workflow|', '\x01207e350100a000c70320920102ad74776f5f696f6e73a672756e050038274f2a0bcd528a928ce8463b0401', '\x01601700950300a40432372d30312d30315430303a31393a34362e35363232313931663230353739302d636339382d363739302d383030302d333330373037643363383863b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('e215df13-df69-4f4d-aa5e-0b385d3b91f9', '', '1f205790-cd30-622f-bfff-9f090b79a1f1', NULL, '|__start__|', '\x01207f750100d0a5ffc70320920001ad74776f5f617070726f76616c73a672756e060070ced0523468192164688019106e447010', '\x01605c00150400440532372d30312d30315430303a31393a34362e36323433343731663230353739302d636433302d363232662d626666662d396630393062373961316631c78724a2676fb374776f5f617070726f76616c73218181910e0030c42605c5040f22be84a207d8ee8898ec4a19d38ff207e816cf1047790e7aa7f7582633b3646c247010'),
	('e215df13-df69-4f4d-aa5e-0b385d3b91f9', '', '1f205790-cd32-6525-8000-62ef567cb715', '1f205790-cd30-622f-bfff-9f090b79a1f1', '|branch:to:workflow|', '\x01207e450100c800c70320920102ad74776f5f617070726f76616c73a672756e040070cec052342819918c760002', '\x01601700950300a40432372d30312d30315430303a31393a34362e36323532343231663230353739302d636433322d363532352d383030302d363265663536376362373135b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', '', '1f205790-cdc1-6dae-bfff-7171e9bdb4cf', NULL, '|__start__|', '\x0120754d0100a8a5ffc70320920001a872656a6563746564a672756e060033f96f294559461c195a6006841b111c04', '\x01605700ed0300f40432372d30312d30315430303a31393a34362e36383430333331663230353739302d636463312d366461652d626666662d373137316539626462346366c78224a2676fae72656a6563746564218181910e002bc42600c5840c223e82a207d84e8898cca48cc947f95b748bc789a33c1dbdd3232c93c159323b12d80a'),
	('04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', '', '1f205790-cdc4-6207-8000-e8c958a22b77', '1f205790-cdc1-6dae-bfff-7171e9bdb4cf', '|branch:to:workflow|', '\x012074150100a000c70320920102a872656a6563746564a672756e040033f9672945494674a31d82', '\x01601700950300a40432372d30312d30315430303a31393a34362e36383439363131663230353739302d636463342d363230372d383030302d653863393538613232623737b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', '', '1f205790-ce5b-6898-bfff-a7b85c53c6d3', NULL, '|__start__|', '\x0120795d0100b8a5ffc70320920001aa64656c65676174696e67a672756e060035656d291ab48c103234c00c0837223808', '\x01605900250400340532372d30312d30315430303a31393a34362e37343639383331663230353739302d636535622d363839382d626666662d613762383563353363366433c7842494bda2676fb064656c65676174696e67218181910f002dc42602c5840d223e83a207d88e88980ca58ccd47f95b748bc739caa1452fa0a6f77d8fe53533bbc646220401'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', '', '1f205790-ce5d-65ed-8000-d70f4d23f8c3', '1f205790-ce5b-6898-bfff-a7b85c53c6d3', '|branch:to:workflow|', '\x0120782d0100b000c70320920102aa64656c65676174696e67a672756e0400356565291a948c48463b0001', '\x01601700950300a40432372d30312d30315430303a31393a34362e37343737333231663230353739302d636535642d363565642d383030302d643730663464323366386333b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce71-6f91-bfff-9b121188b4fd', NULL, '|__start__|', '\x0120a0bd0200f403a5ff81a0d92431663230353739302d636535642d363565642d383030302d643730663464323366386333c70320920001aa64656c65676174696e67a672756e07003565a52a1a4486155dc61332086006ae1b111c04', '\x01607300ed0400c40632372d30312d30315430303a31393a34362e37353631373631663230353739302d636537312d366639312d626666662d396231323131383862346664c79e24a55061792034266533626566373533636133366439643365313632626437326333356336336532218101ad81910f005a6dc2514ca821e2811422cc1104c1c6bc88292254c65ea4ac00bdc553c4519e83dee93d96c9cc2c191b091c04'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce73-6c02-8000-d6d6fdcf9dc4', '1f205790-ce71-6f91-bfff-9b121188b4fd', '|branch:to:reason|', '\x01209f850200e4030081a0d92431663230353739302d636535642d363565642d383030302d643730663464323366386333c70320920102aa64656c65676174696e67a672756e050035659d2a1ac485154dc62ba31d80', '\x016011005d0300240432372d30312d30315430303a31393a34362e37353638393931663230353739302d636537332d366330322d383030302d643664366664636639646334c0b0830202820d008f2b04553243eb1a0f93901957b3003ddda5430ec95065e7c0f7458fe53533bbc646220401'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce89-6933-8001-4cbbf28b53ac', '1f205790-ce73-6c02-8000-d6d6fdcf9dc4', '|__pregel_tasks|', '\x01209f850200e4030181a0d92431663230353739302d636535642d363565642d383030302d643730663464323366386333c70320920203aa64656c65676174696e67a672756e050035659d2a1ac485154dc62ba31d80', '\x01608e00dd0400540632372d30312d30315430303a31393a34362e37363538323831663230353739302d636538392d363933332d383030312d34636262663238623533616391c754a57374616d7081a477686174a55061792034a26964a9366265376531663331b00303038302921100a65bc01bba4b29667609e2947e22dfc83a86bb667920043812eeadade84155b4909a38aebc9de5fba2c7f29a995d63231182'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce97-6ca4-8002-c5edc5daf0e4', '1f205790-ce89-6933-8001-4cbbf28b53ac', '|__pregel_tasks|branch:to:reason|', '\x01209f850200e4030281a0d92431663230353739302d636535642d363565642d383030302d643730663464323366386333c70320920304aa64656c65676174696e67a672756e050035659d2a1ac485154dc62ba31d80', '\x01605000150300040432372d30312d30315430303a31393a34362e37373136353231663230353739302d636539372d366361342d383030322d633565646335646166306534040404020a003a6f24685e12e012f9bce8d8dcce62ca8b02be6f7f2caf99d93536122108'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-cea2-619d-8003-2713b61604b1', '1f205790-ce97-6ca4-8002-c5edc5daf0e4', '|__pregel_tasks|', '\x01209f850200e4030381a0d92431663230353739302d636535642d363565642d383030302d643730663464323366386333c70320920405aa64656c65676174696e67a672756e050035659d2a1ac485154dc62ba31d80', '\x01608e00850400d40532372d30312d30315430303a31393a34362e37373538373531663230353739302d636561322d363139642d383030332d32373133623631363034623191c74fa370617981a6616d6f756e7404a26964a9656464316261303634050505041000a65b001d3a7020ea430321053e91cf631d9b5db354201e00ade82655b4849a38a3bc1de0fba2c7f29a995d63231182'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', '1f205790-cecf-6cd6-bfff-6eca8613c6c3', NULL, '|__start__|', '\x01206f650100d8a5ffc70320920001a570616e656ca672756e5f6964a570616e656c05002da528cb8823430bcc8070238283', '\x01609a007d0500040732372d30312d30315430303a31393a34362e37393436303231663230353739302d636563662d366364362d626666662d36656361383631336336633382a86573c7372594a94f76657277726974659082ad5f5f6f5f5fa58091c78224a55061792036ab70616e656c218181a95f5f5f9114006ec4262884bf3f81031d151dc07685c46469650ccacadf02407ea0beca93d9a7cc8768cee6cbdd64216113541a77c07c5ffb58de38b31b6d7c4310'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', '1f205790-ced5-651d-8000-383bbe1abd8b', '1f205790-cecf-6cd6-bfff-6eca8613c6c3', '|branches|__pregel_tasks|', '\x01206e350100d000c70320920102a570616e656ca672756e5f6964a570616e656c03002ca528c9886eb44310', '\x01607f00a50400840532372d30312d30315430303a31393a34362e37393638353931663230353739302d636564352d363531642d383030302d33383362626531616264386282a865738092c728a56175646990c729a674656c6c657202020282931400771430d802aad05d4431070531de3f91d9c6ba80512e6288c82004782a364ec1309a587b1370506f1f823b60be6f7f2caf99d93536122108'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'audit:b58922ef-b26b-3eba-b2f5-95d9cba98edb', '1f205790-cee6-6aee-bfff-cc981b3b3163', NULL, '|__start__|', '\x012096c502003404a5ff81a0d92431663230353739302d636564352d363531642d383030302d333833626265316162643862c70320920001a570616e656ca672756e5f6964a570616e656c060054a528c8b052ca78420601ccc075238283', '\x01607300e50400b40632372d30312d30315430303a31393a34362e383033393831663230353739302d636565362d366165652d626666662d636339383162336233313633c79e24a55061792036266635336634373835393732646136343066336562396238303436373562663833218101ad81910f0047c4261cc5841a221e4821c21c41106ccc8b98224265ec45ca0ad05b3c451ce539e89d9e779978cf928191c040'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'audit:b58922ef-b26b-3eba-b2f5-95d9cba98edb', '1f205790-cee8-6a13-8000-4efc0ad7c609', '1f205790-cee6-6aee-bfff-cc981b3b3163', '|branch:to:workflow|', '\x01209595020024040081a0d92431663230353739302d636564352d363531642d383030302d333833626265316162643862c70320920102a570616e656ca672756e5f6964a570616e656c040053a528b8b052c87865b40310', '\x01601700950300a40432372d30312d30315430303a31393a34362e38303437373531663230353739302d636565382d366131332d383030302d346566633061643763363039b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-ceed-673c-bfff-7f7a073922d5', NULL, '|__start__|', '\x012096c502003404a5ff81a0d92431663230353739302d636564352d363531642d383030302d333833626265316162643862c70320920001a570616e656ca672756e5f6964a570616e656c060054a528c8b052ca78420601ccc075238283', '\x01607300c50400a40632372d30312d30315430303a31393a34362e38303637353431663230353739302d636565642d363733632d626666662d376637613037333932326435c79e24a55061792036263630643430653566616532643936343537353333396536303162616638636366218181910e0047c4261cc5841a223e90a207d8ce8b982c42658c44ca8ad55b3c451ce539e89dde6399cccc92b191c041'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-ceee-694f-8000-ec695cbc099a', '1f205790-ceed-673c-bfff-7f7a073922d5', '|branch:to:reason|', '\x01209595020024040081a0d92431663230353739302d636564352d363531642d383030302d333833626265316162643862c70320920102a570616e656ca672756e5f6964a570616e656c040053a528b8b052c87865b40310', '\x01601100350300040432372d30312d30315430303a31393a34362e38303732313531663230353739302d636565652d363934662d383030302d656336393563626330393961830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'audit:b58922ef-b26b-3eba-b2f5-95d9cba98edb', '1f205790-cf07-6876-8001-2df290ee6a52', '1f205790-cee8-6a13-8000-4efc0ad7c609', '||', '\x01209595020024040181a0d92431663230353739302d636564352d363531642d383030302d333833626265316162643862c70320920203a570616e656ca672756e5f6964a570616e656c040053a528b8b052c87865b40310', '\x01600e00d50300e40432372d30312d30315430303a31393a34362e38313734323431663230353739302d636630372d363837362d383030312d326466323930656536613532830203b2776f726b666c6f770383a88102910e000153082e992f0a897525a4738d1791c893ba1051a699d6daa48c7880efdb1fcb6b66768d8d440802'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-cf1d-678b-8002-10f941a08c23', '1f205790-cf0d-6f5f-8001-fd84305641b0', '|__pregel_tasks|branch:to:reason|', '\x01209595020024040281a0d92431663230353739302d636564352d363531642d383030302d333833626265316162643862c70320920304a570616e656ca672756e5f6964a570616e656c040053a528b8b052c87865b40310', '\x01605000150300040432372d30312d30315430303a31393a34362e38323634313231663230353739302d636631642d363738622d383030322d313066393431613038633233040404020a003a6f24685e12e012f9bce8d8dcce62ca8b02be6f7f2caf99d93536122108'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-cf25-6d64-8003-ba130f623811', '1f205790-cf1d-678b-8002-10f941a08c23', '|__pregel_tasks|', '\x01209595020024040381a0d92431663230353739302d636564352d363531642d383030302d333833626265316162643862c70320920405a570616e656ca672756e5f6964a570616e656c040053a528b8b052c87865b40310', '\x01608e00a50400e40532372d30312d30315430303a31393a34362e38323938333731663230353739302d636632352d366436342d383030332d626131333066363233383131ae91c74fa370617981a6616d6f756e7406a26964a9646562363736363266050505041100a65b001d3a7020ea430321053e91cf633ab640cc52817800b4a29b54d1126ae28cf276785f04f482e4c7f29a995d63231182'),
	('turn/input_hook', '', '1f205790-cf49-6b56-8000-26b10f408a39', NULL, '|kept|branch:to:call|', '\x6d73677061636b3a83a6736f75726365a46c6f6f70a47374657000a7706172656e747380', '\x01600900bd0300d40432372d30312d30315430303a31393a34362e38343534373531663230353739302d636634392d366235362d383030302d32366231306634303861333982c0ae63616c6c8302028292a46b6570740e0008d3092a9961758d6749c80cb458d500e2ebbb9e20aec529d232be6f272cafc1d9353b12c10a'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf73-6329-bfff-5c2223f7759c', NULL, '|__start__|', '\x01207b4d010090a5ffc70320920001ab5f686f6f6ba672756e070036fbc598c76d294559461c195a6006841b111c04', '\x01605a00050400240532372d30312d30315430303a31393a34362e38363135343131663230353739302d636637332d363332392d626666662d356332323233663737353963c78524a2676fb16f75747075745f686f6f6b218181910e002ec42603c5040e22be83a207d8ae88982ca58cd147f95b748bc789a33c1dbdd3232c93c159323b12d80a'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf74-643d-8000-778f9b1fed73', '1f205790-cf73-6329-bfff-5c2223f7759c', '|branch:to:reason|', '\x01207a1501008800c70320920102ab5f686f6f6ba672756e050036fbc198c7652945494674a31d82', '\x01601100350300040432372d30312d30315430303a31393a34362e38363139373631663230353739302d636637342d363433642d383030302d373738663962316665643733830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf80-62d5-8001-f9ad3a36ba7c', '1f205790-cf74-643d-8000-778f9b1fed73', '|__pregel_tasks|', '\x01207a1501008801c70320920203ab5f686f6f6ba672756e050036fbc198c7652945494674a31d82', '\x01608b009d0400040632372d30312d30315430303a31393a34362e38363638343731663230353739302d636638302d363264352d383030312d66396164336133366261376391c751a57374616d7081a477686174a2676fa26964a938313365613236393803030383021000a35bc01b3a5820bcfb0371327d220bc8baab5d3367201e4bade84655b4859a38a3bc1de0fba2c7f29a995d63231182'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf8d-67da-8002-daccfcaa9e7c', '1f205790-cf80-62d5-8001-f9ad3a36ba7c', '|__pregel_tasks|branch:to:reason|', '\x01207a1501008802c70320920304ab5f686f6f6ba672756e050036fbc198c7652945494674a31d82', '\x016050000d0300f40332372d30312d30315430303a31393a34362e383732323931663230353739302d636638642d363764612d383030322d646163636663616139653763040404020a003a6f24685e12e012f9bce8d8dcce62ca8b02be6ff72e2fefd93530120108'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf98-654f-8003-295e570978ce', '1f205790-cf8d-67da-8002-daccfcaa9e7c', '|__pregel_tasks|', '\x01207a1501008803c70320920405ab5f686f6f6ba672756e050036fbc198c7652945494674a31d82', '\x01602d005d0300140432372d30312d30315430303a31393a34362e38373637333231663230353739302d636639382d363534662d383030332d32393565353730393738636505050404910d00455b08ef2a87dd258529918f898e85ed2cb84bc00d71417967c0f7458fe53533bbc646220401'),
	('turn/output_hook', '', '1f205790-cf6e-65aa-8000-f05ad0372063', NULL, '|kept|branch:to:call|', '\x6d73677061636b3a83a6736f75726365a46c6f6f70a47374657000a7706172656e747380', '\x01600900bd0300d40432372d30312d30315430303a31393a34362e38373738373831663230353739302d636636652d363561612d383030302d66303561643033373230363382c0ae63616c6c8302028292a46b6570740e0008d3092a9961758d6749c80cb458d500e2ebbb9e20aec529d232be6f272cafc1d9353b12c10a'),
	('0862eaa6-731e-4266-a634-1575e383271e', '', '1f205790-cfb9-6821-bfff-2f3884711166', NULL, '|__start__|', '\x012077550100b0a5ffc70320920001a96c697374656e696e67a672756e0600348f6a294559461c195a6006841b111c04', '\x01605800150400140532372d30312d30315430303a31393a34362e38393033333731663230353739302d636662392d363832312d626666662d326633383834373131313636c78324a2676faf6c697374656e696e6721b08181910f002cc42601c5040d22be82a207d8374494204c647c521ef0a3fc01bac533c4519e83dee93d96c9cc2c191b091c04'),
	('0862eaa6-731e-4266-a634-1575e383271e', '', '1f205790-cfbb-6170-8000-80de4e1e08b0', '1f205790-cfb9-6821-bfff-2f3884711166', '|branch:to:workflow|', '\x0120761d0100a800c70320920102a96c697374656e696e67a672756e0400348f622945494674a31d82', '\x01601700950300a40432372d30312d30315430303a31393a34362e38393039373931663230353739302d636662622d363137302d383030302d383064653465316530386230b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0becc6f8be88b0bc0667d7ec48042b'),
	('ba084e4b-f64e-4829-9fa0-29cbbd6af330', '', '1f205790-d408-6d5b-bfff-b701bcf10c0b', NULL, '|__start__|', '\x012071750100e8a5ffc70320920001a66b696c6c6564a672756e5f6964a66b696c6c656405002da528cb8823430bcc8070238283', '\x01605500d50300c40432372d30312d30315430303a31393a34372e333432323631663230353739302d643430382d366435622d626666662d623730316263663130633062c78024a2676fac6b696c6c6564218181910e0029c426fec4840b223e81a207d80e88988ca48ced47f90b748b6788a33c07bdd3f32e13ef593230121808'),
	('ba084e4b-f64e-4829-9fa0-29cbbd6af330', '', '1f205790-d40a-67bc-8000-0b4c7a28ce73', '1f205790-d408-6d5b-bfff-b701bcf10c0b', '|branch:to:workflow|', '\x012070450100e000c70320920102a66b696c6c6564a672756e5f6964a66b696c6c656403002ca528c9886eb44310', '\x01601700950300a40432372d30312d30315430303a31393a34372e33343239333431663230353739302d643430612d363762632d383030302d306234633761323863653733b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-cf0d-6f5f-8001-fd84305641b0', '1f205790-ceee-694f-8000-ec695cbc099a', '|__pregel_tasks|', '\x01209595020024040181a0d92431663230353739302d636564352d363531642d383030302d333833626265316162643862c70320920203a570616e656ca672756e5f6964a570616e656c040053a528b8b052c87865b40310', '\x01608e00c50400440632372d30312d30315430303a31393a34362e38323030353831663230353739302d636630642d366635662d383030312d66643834333035363431623091c754a57374616d7081a477686174a55061792036a26964a96631333865383239610303038302921000a65bc01bba4b29667609e2947e22dfc83a86bb66f9403ca0b6a20755d1426ae2b8f27696ef8b1ecb6b66768d8d440802'),
	('3405cc33-fac3-429b-835a-ccf839c0446d', '', '1f205790-d41d-6693-bfff-5f5157453eaf', NULL, '|__start__|', '\x01208b8d0100d0a5ffc70320920001b36b696c6c65645f61667465725fa672756e07003e2b512a88554b29ca32e2c8d0023320dc88e020', '\x016062002d0400440532372d30312d30315430303a31393a34372e33353036383931663230353739302d643431642d363639332d626666662d356635313537343533656166c78d24a2676fb96b696c6c65645f61667465725f218181910f005a6db2504c2021e27b287a80ed9a88c931656cf50c0efa51fe00dde219e228cf41eff41ecb6466968c8d040e02'),
	('3405cc33-fac3-429b-835a-ccf839c0446d', '', '1f205790-d41e-6a8f-8000-43148d45a9bd', '1f205790-d41d-6693-bfff-5f5157453eaf', '|branch:to:workflow|', '\x01208a5d0100c800c70320920102b36b696c6c65645f61667465725fa672756e05003e2b412a88154b294a32a21bed1004', '\x01601700950300a40432372d30312d30315430303a31393a34372e33353131393731663230353739302d643431652d366138662d383030302d343331343864343561396264b2776f726b666c6f7783020282920d002f5b401692732573c4aef1380999799508d097773d0beec6f8be88b0bc0667d7ec48042b');
INSERT INTO public.oxy_cluster VALUES
	('9ebadecd-813c-44a2-879c-eece8456e513');
INSERT INTO public.oxy_commits VALUES
	('d05ad5a9-eef9-4803-8ecc-38b9fbc8da05', 'b8088d09-37c5-484c-b7cd-2a427b9d7e7e', '2027-01-01 00:19:47.337947+00'),
	('a4aac416-547c-4bcb-8319-05806d6a738e', '653474b9-cf35-4b10-95e8-49d6b679e6b6', '2027-01-01 00:19:47.403495+00');
INSERT INTO public.oxy_documents VALUES
	('approval', '', 'd23fcb9f5e31f9da849d86f2190783ba', 'e215df13-df69-4f4d-aa5e-0b385d3b91f9', 1798762786.628593, '\x6d73677061636b3aad74776f5f617070726f76616c73'),
	('approval', '', 'dc809b15db4617d0ebf41f6130278f11', 'e215df13-df69-4f4d-aa5e-0b385d3b91f9', 1798762786.6286333, '\x6d73677061636b3aad74776f5f617070726f76616c73'),
	('approval', '', '5995e5ff71fe88cdae5aae9d735d62f4', '04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', 1798762786.6951659, '\x6d73677061636b3aa872656a6563746564'),
	('approval', '', 'a5bb6c826f1afa46bae9f5b9c977b9e4', '04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', 1798762786.728339, '\x6d73677061636b3aa872656a6563746564'),
	('approval', '', '4644bfb20b5773e64166fc50107babda', '0eaf25d7-ea47-4883-8b03-644fe7c81562', 1798762786.7783966, '\x6d73677061636b3aaa64656c65676174696e67'),
	('approval', '', 'bcfb88b8b39d8c05ed708bd60912a39a', '1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 1798762786.831847, '\x6d73677061636b3aa570616e656c'),
	('upgrade', '', 'approval', NULL, 1798762787.286124, '\x6d73677061636b3ac3'),
	('feedback_channel', '', 'counter', '0862eaa6-731e-4266-a634-1575e383271e', 1798762787.316643, '\x6d73677061636b3aa96c697374656e696e67'),
	('approval', '', 'e1fdb49338b9d0d0aa85bce9056873e6', '3405cc33-fac3-429b-835a-ccf839c0446d', 1798762787.379355, '\x6d73677061636b3ab36b696c6c65645f61667465725f616e73776572');
INSERT INTO public.oxy_events VALUES
	('gathered', 3, 'gathered', '\x0160a0032d0800624c231a9027e9bbb4efda2a0f194924b83b4b643769191b226891331e17295d95b533fb371e836eb85986d56cf6df89f1c633844869f39a2bcb60e00f4311501c8a40c151380ae540a088e45792efc3bb77f4705155348646cdd01129f56d370228efe9726f2a0c0462448f57dff51956ed46eaa1e1edc82882f6aacd13d028b254bdab3f07ebbe142d7da9f89c592c28203082223024893b600b80a03e74767a9c81ff9941432d9838a21091b601192c8027079196a00f7484322270ee02edf2a61602e99200d00fe01e369b034f4610a0264088eb602d0087a6fcc78ec0a20091cd30751c80dcc3bc33383806ca37a0ae5ce75e0cc12d12d46d16da90418d066579ed0a'),
	('gathered', 5, 'gathered', '\x01601702fd0500d2891c189025ed971558e4c3ff1daee4aec14bbb9b6e4b6cabe70d407d4eff22726c439365587bdcfc77f15e3ccfc071144f08187828de00200444b1a2a86beff688d536493d24bd9d489564aed68d02ff005d93a5ea5d3d4258f7ccca7ba9f827933595fccaf28b8e3187141d5655744357b3840118008011a800f5e9719d646776a0c6433302033c6c00ba9d95573a117838e0c406149d67d0757e40e5cc015235fce503997303f3b2dcebf958f2dc2cdacdee83dc997e0d6612caf2f215'),
	('gathered', 7, 'gathered', '\x01602d02a50600420b201a80276d031cbd105744740bb51809f5a557b67512111a1990de0329dd469d9b0796ec327c79a6a456c76fd0b9555f26404a2555ed02b0e4318b66122b08a23070306c6073e9af1fac9487c3938195d15003e54b0d8141a1e0b4208823400c223bc4bf4e37a99f5d5cfd2139e56eb94a2ed97148988b216c5b6c3e9bc28a76601a0060117b80ea44731d863c3b906716ae557000c40620dc5979a613018804526c40d179065de70754ce0cb7e7063403e560ce07e4e576ad6761c8f3b55837670f7067fa50671842cb12a8090dcaf2f215'),
	('gathered', 9, 'gathered', '\x01602502ed0500b2c91b1780a91d4b6f1f1bf1eda5cb88516cbb9bec7bc14648e39cfe8e6bcad7712d6a9cd58c7727a1b37a2d0c388e021a248a2ed070df8beff888153bd1bd24ce9e48612a577c0808c301bd11309020cf26d3ddbb42ff5987bab7f9741319d5f632a5b35137dd8da57deb7d3f3fc639359a180080117380ea66b94ed2677e33be0d1d8101203600e5ceca3b9d0840249062038ece33f83a3fc07266c83d37c0192827733e302fb77b3d0b4b9eaf45bb397b903bd3afc14c42595ebe02'),
	('gathered', 10, 'gathered', '\x01609b009d05009288191980356d036c5530658f8d8cc8043d45a116d99da4387406edd04561663d0af298a7396a8ae107c660006c21a0584902597f3d312b22983f82142de2b2ccade9605845b894cb30f3b72288f3d56eae1ef3d4415cbda33e888866d7cddd2a2e779ebb94ac285b18009567021f37fd2d28181b79c0c30660db59f9a4138187034e6c00d179065ce70752ce1c2055b35f3e883937282fcbb99e8f23cfcd82ddec3ec49de9479d61102d4ba82634609697b1'),
	('gathered', 11, 'gathered', '\x01608e00f50500b4073131653331636334343836303233303366343437326661373535353538303938343961353538653436353239613661616532303464646530323236363531663663346765616d705d63393032376633302d666239622d343236352d623930312d323932323930626436333133746f74616c203230207468656e7d7d15007966076e3cbee62ce16103f0edacbc7ed9cfc3112736c0e83c03aff3032b670e90aae92f1fcc9c1b9c9772003e9e3c370b77b3fb3077a69f8399046679190b'),
	('gathered', 13, 'gathered', '\x0120e5cd0400a4073132696e7465727275703665636366316562626461303365643434376163613233383461663839393566222c22223a2253656e64207468652072656365697074733f227d5d67617468657265645041555363393032376633302d666239622d343236352d623930312d323932323930626436333133227d0a31330800b12d1fa5b1ec3364d9e07c9a3f064e1be101be1621f0e06679190b'),
	('two_questions', 3, 'two_questions', '\x01605901050700720a221e604bea108ca45f54600a114905d161841488f8c892dd1ca2524bb2800007a7780607030578408487022e911c04784004c04f88399959a9ba7d33e63b69f679e38d21e5161892c41de2d0e2bd45ac36a500b54bd55a5e0f11053ddeedec9fb98bae6f512951c967561adaa6b93c81408e04a4c1a55e8ed228ffd3bcc6dd486d3e488d67e3d931011b002ae7315ae80304ce6ea983168a0f010f809fc455b4a70fd4007027e0f25c774ee0656ef428f84214d9c18665c0a6b3f22927021b96e1e43c03e4ce07d09b1d892b0b04c19de3439d37082d4ba0263428cbcb57'),
	('two_questions', 5, '0afc8ce5-e038-4f5a-ab40-04cee560a954', '\x01602002cd0600c2c91d1a80b70e9c9642a38a3190924d0933002122a44ece131862308501efa9e97ec31102025185e4288e4221466da3378ecb5ffd34638c8d52f9cdae334680f7f8746284028937d372ef231c21f5dd5fb5d6ed25f9b92484a7606b55d86196b87f309c61e01204f9fe4193bea9379bff85e9ad2757ebd5949e1f00b020a5ae093c0326ba50214003ba010f08a54f3d830d7804003f040d8102d0521200e81780eb70ddd9012fb3a0474102a2c80e362c03369d954f3911d8b00c27e71920773e80deec485c592008ee1c1feabc4168590235a141595ebe02'),
	('two_questions', 6, '0afc8ce5-e038-4f5a-ab40-04cee560a954', '\x0160970035050032c8191970376efc8525fe7c4350c4c8aaaa02dd25bb455282b8aa5a6049527cf0002f8c2130a4befbcb39e62eb9df92109e828e5769675ba2fa41ac871cc47a4861100446e1a1563f68d29d36aff91966b39e648e995b6a966274d3c8fada875b5b6494ba374a75db141300826607371e8e121862c40820de597954e7ac2c4642e93c03b1f30395e703681209075ec093c860f948f2dc00dacdee83dc997e0d6612caf2f215'),
	('two_questions', 8, '0afc8ce5-e038-4f5a-ab40-04cee560a954', '\x0120dd7d0400d40637696e7465727275703565343266363432366266393061313465643333613064366464643164363861222c22223a225365636f6e643f227d5d74776f5f696f6e735041555365373032633834632d613966302d343035362d386538322d643939666661656464653332227d0a380900702d1fc5b0ec7362d9c859f92226cdfffba6edef005f70107870595e6603'),
	('two_approvals', 5, 'two_approvals', '\x0160e5054d0d00e6954120506bdb338dd78d680c838294441901cf585533ee2521234939566332539be104380035003800aa1f2e0b56cf56ae5d0725c255e288567710ac9b42a44fb6297984862b2ccce3e18a65a151ac6d1d7d56a99b240b7572626cf7749e96ad01cc21b46e151fc6bf9c928354c1c691b01c38c2e00f54f019f7dc7ed407bd6aeacc5552f5f4c5ada5e4b587f776737711004abda8530b532c3c43e1212c18573836288808fae2d4a9741d4a4d9de44d39e54f9c5accf1b6e691c030df3818e7f01e2f5ad5debeef8edd69cdc42bc9e10d100408a082895575a9375991d3e3d6676b4567b54497cac490f7122f810d7b836710c186d11e117c2c5090c1be29da2f2c8dc682e11c0139206042111222f5b6e318b9fd00c759b71aa80551fddc7262cbc9cc51820d3a99d6bf1c888ce63990853e2c1b47116a991a310c86a62a035e3be0f3e475ea4d6fd38a9f690900ee088567d91727541fbe8b958cd272a474094208e7266c830ff8a46f3c5b009b0788bd02ed4800d02f00395c770e7849418f828028d6c1b60cd834caa77c04b66538991920f707a0b7fb11dcc787da0d422b09d4685096f7af'),
	('two_approvals', 8, 'dfb007ba-4783-413f-9308-ed4dda041daa', '\x0160bb03bd0700824c251e7049da061041d4ffb3197c473791585555ef6577bb491605eefddfacfb024982cfb3b6f6552f5c45cf160f5a995f672c08d5774dc93b14090384a3a001161a290e854274db55a596549cae51f3deb5f5c194d6f0a821497efb9f01b9fad4654d8a630059a163e7a7a419cda60dbd550ca4898d5586be461d1074c2814090163814128c974e39856c77634eaae122f417b5924c332000c0163801ea03dc85958cee72a47413844138d0846dc0033ee91b4f0be0970708b8022d2501807e01b80ed79d1df0320b7a1424208aec60c33260d359f99413810dcb70729e0172e703d09bdd8fe0cef1a1ce1b84962550131a94e5e52b'),
	('two_approvals', 9, 'dfb007ba-4783-413f-9308-ed4dda041daa', '\x016095001d050062881a1a70376e0063c87fa148c5a91091abaa0e606dc9b6b911f0aaea9dcb426841422481b61b231f4e0bcd57dd68069269ead6b0c676986ae50f51fe0aa3e8c2e0860379ef80e3902c4ac7291b2de6518a972262ad9d93149343fdf1682f4dabd7e5db97651ecfc839868837110080e637e41b40121820c40820dd597950e73c2a4600e93c03b0f3032d677e65128327bde4f906b49bb307b933fd1acc2494e5e52b'),
	('two_approvals', 11, 'dfb007ba-4783-413f-9308-ed4dda041daa', '\x01606700850700240b3130696e7465727275706463383039623135646234363137643065626634316636313330323738663131222c22223a7b22615f706179736d6f756e74223a327d7d5d2c227265766965775f636f6e6669676c6c6f7765645f64656369223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d74776f5f616c735041555365353832633065382d396437632d346631372d613539612d303634623262306263653933227d0a31311300c1311fe5c1ecb384d90cad06228ef35f3eb50ea08c063b605638986a62b1c0230998a11770c05339ef24a0e98153f178800440083cb8595ec602'),
	('rejected', 4, 'rejected', '\x01605e031d0c00f69035206069db133588d6dc4560cd9899393134a1236c60db95ddddbd3c97b2a8d2e10a290029002c00bde04314f40f61b80c79ad08590aabe478fd6137704755d9df85daeb6e7a28ada35eaf1344f0dd7f0ae90e43fc8a634ffccc2956aad673b4905b35fbaa3a62540922f51c807baa9c3ea8319984ebc610320d998664af5cb7a50d7db7f936bfe79ff4bf7983b03d0dc371fc592ceb8871a9e55692cf82c11cac41619b4c02ec880304010299e421c6433ce4b3b4a721bdc1384db35990e4c2de88f60446a1482cbf601891e04b2322249c456c2e24013c202082621031c4072fe13178ee0107c1cdb5dbe0af08280d2043fb0d852ad853d70092dbb0b3d9e81ea6712cd4b21a8915c3e39a41771c10687921a7e97563f1754b04803b93f03825977bcb0f706c0f92228e945ce8e3c024d0f5034042023e34677705d8268f0a4228a52400f48b380e9b8d034f2e08501220c43b5817804357fe6345602940e467981a0e40ee615e33381806ca37405d8241708b0fb51b840612a8d1a02caf5e01'),
	('rejected', 7, '485cc068-2e89-4cf7-a9b5-0556ad969df8', '\x01609403ed0800320c2720606b73508c4e6fc757d3b373b34b0a8b859a2dda946cb473b21d9786a2865502ad5d80402231405070ccfd730885a21d69201c3c48c379060270ccedd15acaa489b9678161a1d08786661c73ef28e8ac517fe44cd1f4dc4cfcd8ca572eff5e3d5a4ba4305911ca9bbaacb6ddc240d7e24a29bb92e2a441c689ab56125e8b496a3c917affe39ff0ce6ed3ac132e6cbb1123eac7957821858a29634b2b202082430c41c3073545645107d853f726d800239557c14220c1e41ea77cb9b7a4018eed4126e248e2425f0e2c81ae1d00b212f0a19d9d1360ab3caa85504a4900e817710e9bad034f5210a010208475b028008746f98f0f817501229f616a3900190ff3cee0e01828d700750a06c14d7ca86f109a4aa096066579ec0a'),
	('rejected', 8, '485cc068-2e89-4cf7-a9b5-0556ad969df8', '\x0160900095050022c91b1b80a56d0360d136dc4718d66eb7cfc0d6979b6bdf4d8a4324e851014972e21c3a0f60fee0539fa0a21c8480c26071114a75f8429a2659a751ba83c9753328a973a816590359a314850fc50206f8d3f62223fabb9776cbb650ae53d3c6ee1e522bd5757ce783e7767abf276e6cd4cb140089e70472e6164b0507386c00a29d954774ce29710c41e719649d1f303973605415ccf90079b919e45900ac9bb307b8337da8330ca16509d484066579f90a'),
	('rejected', 10, '485cc068-2e89-4cf7-a9b5-0556ad969df8', '\x016061004d0700c40a39696e7465727275706135626236633832366631616661343662616539663562396339373762396534222c22223a7b22615f706179736d6f756e74223a337d7d5d2c227265766965775f636f6e6669676c6c6f7765645f64656369223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d65645041555361633631326362332d303764382d346139632d386630622d383933643734393963356436227d0a3130130091311f25c1ec3383d9605143d0c6f90f9f5a075046831d302b1c4c35a158e08904ccc00b38c0a99c5712d0f4bea9f83b40021c041e5c9697d9'),
	('delegating', 2, 'delegating', '\x01601302250700120a1f1c70a571039cc7b808b5ac349e28e5ff7fb52859a3156e4ae5aa785d11efa5cd7d430cd7d64018125518388aa35009e2d61ddfa9945bcc7a16a1aae1ffdd1c6b1ec17b8967d51da4ef497bde3718844a47adcd069b15946b956ca665b131c51d84b09d09018044112d20cdc1a3a5dc545b3d5d0fb25e764e6d57620c2100a36b7f80ae29000326a2901098144394a00bb8801c9c2270760e00933ec50c36c811a0fbf0ee005758a52400d02feed661b6b30355664186820420911d306c001e9d951f391160b800927302783b1f106f7639863bc7873a6f105a96404d68509697af'),
	('delegating', 3, 'delegating', '\x016091006d050092881a19a0a70d03102bcdb6946fbd29c4ffa14c64774556a06bff43114972bca001de5060df4480e0a4c8d3d79caf82b0bba0af2cbdc6147610bad7450c6e87470c6ec531685c3ce11dcd39459dfb99ce9a34cf2d574b37bdeab44c313d756466bd9b47a1cb34abaafe6c133115007c66076e3cf4233000880f40b9b3f29ccea9298ee3e85ce11bd005c0af678efaf20092e7036812fd065e909350f27c01dacdd983dc997e0d6612caf2f215'),
	('delegating', 5, 'delegating', '\x01607102ed0700828b20199019a403b0a6a0804eb9924286339124bb499bd0d4981d7870e754e1a9c14051984fd643224fd3e14a394c13de3e31478a1dc039a94b7649809a84a99b47c002164a41413d37df41bc872be6a1bc6de01d633074475e37e109840385427cf15e83881edbbe9917453522edd9baf8c9b8f4857dd594ce84e4cbd7b14ad7a579aeb72a203082438cc0c83bd22d816643c866508c3258620e448080306b0aa0d9714b5fc2e410502093a3f11cac0911a81cc4b4836b40db4800e817a61cde9c0384423059d107a10370eeca3f9d08c4c9b036e0684da071e0b5d9901fd13f43d0eefc11211342fe02ac3b7b803bfa5083213424811a0dcaf2fc15'),
	('delegating', 6, 'delegating', '\x016015013d060092091e1a80a90e88c21746a5318c24ec8209addc4a1b59119a003832a22031c6936a94526ca69531960301122c500ea31c90091006028307d68a1df93ae9cef0b666d61d326d9d639e32e7ab5514a430800cf924491eea6f3b5ea7c99b76fefaf25ee696d3fbb6ff3e35c5adea09a9e34ad3794e9bd7e7e364a80318006d839c34cf02764c0c69600df49aeb2026487f9720b59700162f3e0005cfca7b9d08b8c8c18d37443a2b900fbc30ec6c07ca330198f3032c8292e71bd06ece1ee4cef46b3093509697af'),
	('delegating', 7, 'delegating', '\x0160a200d5050042c91c1b8037e980151f1331be6d77e7a5ca00fc7025d9bba7ada6089933024952b5995a48a4958a56937283023e1443411841c089d0cfb738de062d2563de67d21685310af13c5a42390412081f0f3010c08fd45b365a977aaa3c6fbe9ec66da8c627fbbb3f09130f1d59d51cb5e1bb871fed0c5b0316009c67023d6e955670408a0fc0bab3f2512782140790f18641e704649d1f30397360540d7ef982cb9900cb21e4b905ac9bdd07b8337da8330ca16509d484066579f90a'),
	('delegating', 8, 'delegating', '\x0160950055050032481a1c70b56d0380cf50fe29816fbbfb405c758f428d52a403b36bebff4b08cb923441218e08c841212832adf3311a87d7dc548df19e51340c73a0fff4c240812405259136001cb215d496f6b648b1a274da183959ae5d1dadd6777df4e9777e2a65bcf660c4937d3bfbae14008066076c3c9e2430448a0fc0bbb3f2532782140790f18643e7046c9d1f40397360548d7ef902cc9900cba1e4b905b49bdd07b933fd1acc2494e5e52b'),
	('delegating', 10, 'delegating', '\x016001034d0800728b231d70377520afa9a2b0b1453c49a846f8aa109fcce646926289b6ea6ec001ef3d4c3c1062c06310c97be84004dc715090e8452bcc21bc9798167701925a4cab788f1f70055458748022d1cea0935247cee6382b9a6b957486ca62634a43d5f38a0d047110b846bc6118eff033314d86eb0bd3f974f694cd52b7fdca6f54adb169ec54f537bb9655f976aa3fe80f072820101421128c790f59c5c9305bc09c18c85d432a6202d8089f8ad213c5288c8c30e8c95f05014812b8efbd7e3680a5005132a0234d55485d788c86f365802ae5104a027ec5035e0720e095e7ba1170cbc16d43a353009f177ecd0e9247c0e5f1000942ee06ac2b7b801b7da88321b49140ad066579e60a'),
	('delegating', 13, 'delegating', '\x01600102cd0a00a65137204069ec335c43690c7cdd3332bd296095ba72ef25e8234be9f740278ee2a4d70529002f002d00aae84bf5cb8fed530d5d71fa850df2bab7ace3fb7e7bcb37a9eda4c5a419b2f3f658f94bf1b55e9e529cb4e24e5acfa5a87410cf81739c30b86043127c075bf763e15b87370439a2622c7dd2160e3294711ae9983f2c1c146a2c1381899cc16982a26aa883eebc9184b01799d3e2df6ee688f2e86bf19210228a5e3a8d4a8539575ae66e809b0a7380204040155de65ce6a2f2bdc1476aa86ce0aba19f782208725aa068f31e1ae02b9ec38169a2f33c83e29bc4470129202042223088d0b803d2eb20af1f90badca09816947000e522ff59a6d601c968d881d9e19d4501d64b710f78d13268a9013d705e1851d3eb4bf1152204007780f65db909fcbcc558f580930350eeca731ae680c1087409c0da03252f0764a99719017e18b916c06ef721eee8470d06d156423534609627b0'),
	('panel', 1, 'panel', '\x016067002d0500440631373931613432663538373535323765626135613735653065336130363435656670616e655d37306332636464652d643966642d343833612d386166622d6465353034313734663639625061792036227d3739383736323738362e373932343432337d7d140060e70449e66677822fe4901d263c00f69c95472efb4d78888ff3849e18cccb03749c3dc09b33203833449e1be83d0b04c19da35f3003a0263428cbcb57'),
	('panel', 4, 'panel', '\x01609700950500b2081a189035e92b2a47bb39ca46c8f6d89ddb4d76270afc8cfd1fe4c7715b7aa403d43498ba79249810d08b6f598cee38e967255c6ac47f9d1cf7c214948280e120d8300e5c70002efdbe4423eded534f86ec26f734edeb7e89cc5d7f158eb67cb00bbb15fd72cc27970517009067028eed829f466a24871117806e67e5954e04230ec0e2c280ce33c03a3f5072e6a0a89afbf241cbb901c24021c8f3055837670f7067fa50671842cb12a8090dcaf2f215'),
	('panel', 6, 'panel', '\x01608900f50500b407363361376632653166383134646131623665613934366463336662353532303039663533663437383539373264613634306633656239623830343637356266383361756469616d7070616e656c222c5d37306332636464652d643966642d343833612d386166622d646535303431373466363962207468656e7d7d1500746607318eb2f8c6cc5960c40420dc59f9fdb2df8823b0b830a1f30cb4ce0f9c9c3928aa26bf7cf0726ec0305048f27c01dacdd983dc997e0d6612caf2f215'),
	('panel', 8, 'panel', '\x01608200f505009407386635336634373835393732646136343066336562396238303436373562663833373931613432663538373535323765626135613735653065336130363435656670616e65223a2261756469655d37306332636464652d643966642d343833612d386166622d646535303431373466363962207468656e7d7d16006de62b895bb09c1a364c00a69d95a72ffb7138a2c4040c9d6700e07aba802f63707266a03d37701928f6723ef07c6e24791600ede6ec41ee4cbf0633096579f90a'),
	('panel', 10, 'panel', '\x01608c002d060084083130383462646439633038653836633831356335633465663461643337383735376636306434306535666165326439363435373533333965363031626166386363667465616d7070616e656c222c5d37306332636464652d643966642d343833612d386166622d6465353034313734663639626f7574707574223a225061792036207468656e7d7d1300776607631c4162c272eeacbc7fd98fc4115abc19d179065ce70752ce1c1855b35fbe107326c07238796e01ee66f761ee4c3f073309ccf23216'),
	('panel', 15, 'panel', '\x0160f2019d0a00769136204069ec335c43f10c7cddb38a08e5872b45e5de4b64ba4b5a96e2846578b0c60529002d002d00897af452ee7354c9395cabbdc61c6cc4f99b27d6c9ad676649ed62ccbfbf1c2e87f077b3fcb49a5a2a006e1fe2dec2375da25183700e3842f7ec29969af7119ff7e0b5ece8877d78b744647a0b7e0c3d78c3cf821f0d6a2813c100f1c29a90a81aca7031a260721d37bdf696e4365c71e36e7c19a30701411e350c53853911a7585a1b4d15e60041808026aacca94c4523e9060ea9a111d3ae867ac2819e87b52051467a2fed0ae7703030df3872513893702828202042223088d0b803c3eb20a51fa0b9dc829816a808ef63dc820392d1b003b3c33b8b02ac97ce1e50a265805203eee8bc26a2a63797e217440800eeb0ec7b7113d0798ba7ea011102b0edca4b1ae658c1067433c0da03252f0764a99719017e18b916c06ef721eee8470d06d156423534609627b0'),
	('input_hook', 2, 'input_hook', '\x0120e3a50400240731696e7465727275706536306266376263653837313561653538663062386665313764353863393466222c22223a2257686174207368616c6c204920646f3f227d5d686f6f6b5041555366313339323163312d326663342d346534372d386164662d633635303236363837656538227d0a320900a02d1f85b1ecf363d99082e000709adff64ddbdf01bee020f0e0b2bccc06'),
	('output_hook', 3, 'output_hook', '\x01605104cd080072cb221c80376d5cd146a4302b582fd9fe06233a3e258548cbe6086531257a02ffdf050b6604bcedb37f3b566247c18e841b0a04109e203006ffbcc7b81223200e878146ea979c70532574cddde952265f84b4528a837f83578a3280f2a22ef7bead4411d2a9f078262fceb9536476169b860b6cc6f5bb80b50cc63046e1d3e35892d15585c9a8e8ac39272572012f2030822230c4483ea9cec95a5d009e187056437e9e80766185765a399b68b42a063bcf54e01425c1bd6ba6c0e71c338905b832830ecec18210205ca510171d07aa1ba6bbb30d3674c826a04e00eff3f4b0105c9f04807ea1f7e1b771004b04250a0296b80eb238c0a44f7940208b83929f01707f80bc1df5401720b8890f751b845625504b83b23c7f05'),
	('output_hook', 5, 'output_hook', '\x01609000050500e287181980b76dab2ab4ff3d0c9b8c5a8c040d5ad99b2f4f9dcd481c10cb4250860240044360c822a1af6bbe62d36d6d7e74a3c73587f694cd9283954272b0324010030924ce5a36df51989aebbe97452b76ab27843f8b31fd9b34712e62aaf53db16d9ec613007b6607341e183340886540bab3f2a0ce59552c07d2790660e70726cf07d024020ebc4027a127c004c973036837bb0f7267fa35984928cbcb57'),
	('output_hook', 12, 'output_hook', '\x0120e0bd040054073131696e7465727275706536633831303566386633623239653138643532376634316261376161646663222c22223a2257686f207369676e733f227d5d5f686f6f6b222c22223a225041555331316137323839322d383534372d343934342d623162622d616534616232663439636436227d0a31320900892d1f05b1ecfb45b0b194190b2ecd5f03a7edf1005f80107870b3bc8c05'),
	('listening', 1, 'listening', '\x01607000cd040064063139303035633262653032623732633738376434333435656662653635393936376c697374656e696e675d31646263346466622d313237312d346464632d383362392d633865373162636637363031676f227d3739383736323738362e383838373938377d7d0f0069e70452e64683822f14911d2ebc01169d95872efb5d788b91f30c703b1f006f760f823b47bf6006404d68509697af'),
	('listening', 3, 'listening', '\x0120fa0d0500940732696e7465727275703530633435633132333939313361316464316333356166656162646535326632222c22223a666565646261636b222c225f6f756e746572227d7d5d6c697374656e696e675041555331646263346466622d313237312d346464632d383362392d633865373162636637363031227d0a330b00582e1f65b4ecb369d938b4e68fc280e3aa10d9d79685f74defdf0112e020f0e0b2bccc06'),
	('listening', 6, '0ca65e20-4802-4414-8ff7-411f7ab4a4d9', '\x01608b00cd0500c40736356662666265343765623836626537613732643633383265646461393437373539303035633262653032623732633738376434333435656662653635393936376c697374656e696e67616d705d31646263346466622d313237312d346464632d383362392d633865373162636637363031726564207468656e7d7d1300766607331e7c7316f1610e10eeacfc7ed9efc32150cc81d179065ee70722cf07d024d35f1e00279de4f902b49bb307b933fd1acc2494e5e52b'),
	('listening', 8, '0ca65e20-4802-4414-8ff7-411f7ab4a4d9', '\x0120fa0d0500940737696e7465727275703832633366386337376165343732653230666264303532626334313235393936222c22223a666565646261636b222c225f6f756e746572227d7d5d6c697374656e696e675041555331646263346466622d313237312d346464632d383362392d633865373162636637363031227d0a380b00582e1f65b4ecb369d938b4e68fc280e3aa10d9d79685f74defdf0112e020f0e0b2bccc06'),
	('killed', 2, 'killed', '\x0160f901350700b2c91d1b80a7e95c3572075ab8450c59a234c1f567642dd9e9ac8b041ce7046b9d5ae780b12843615050c0922009820a3a7f93bf91b2a5cd477af23671a15e71b3c2c15ad8baa649e0665ceec36b2000387b779c949b72731815c68fab513c379e0efb50d5711802f7c42334746f33b3d4ca04915271cfbfeb5e2300956b7ba7dc41906d837181100c58608e3860a412d801ba013b0bb0040c907d3ea86dc3e72201807eb1b60e839d1d48320bd213248087ec40e10cf0e7acfcc68980c219809c67883a73e071f6106fcea0e0cc20796e40ba2c6804778e0f75de20b42c819ad0a02c2f5f01'),
	('killed', 3, 'killed', '\x01608300d50500940733653738376566656237633631333934616633366330373461386637333666333836346466663936323433633535373438633030303038646432303261663566316b696c6c65616d705d34323138323163642d643132342d346439642d626137392d6465306465633731313136397477696e207468656e7d7d14006e6607311ee77216e07001a87656bebeecc7e188121730749ec1d6f90194330746d5e8970f60ce0d90974525cf37a0dd9c3dc89de9d76026a12c2f5f01'),
	('killed', 4, 'killed', '\x01609000950500c2881a1990a5e9bb7048e07fee8f2229fd0ff2337229ddc964c8ddc10949a2842e12015dbdd43d9a0c0005720c82e14003e4a49969bfd77b398ab8f8712c78e6c5db6eed30a080de300a822593d0d5b96f55552faa314de0e549c931d3b2f1b6b9facd1d3662dee47eb6c26fc616008a6702386e7f547082c30520da5979a2130187034a5c40d0790659e7074cce1c1855835f3e703937205e16853cdf807573f60077a60f758621b42c819ad0a02c2f5f01'),
	('killed_after_answer', 3, 'killed_after_answer', '\x0120e29d0400140732696e7465727275703537646461663131366439343836663137643637386530306266643838333132222c22223a2257686963683f227d5d6b696c6c65645f61667465725f5041555363376263303066352d386465612d343839652d623131382d343061653565376464666530227d0a330900982d1f65b1ecd3b16c8260c1e14b9a9ff64ddbdf01bee020f0e0b2bccc06'),
	('killed_after_answer', 5, '7d333cde-465c-4c2d-8e41-0817f36423ed', '\x01604002ed0600420a201e5049e3068002e2f467a8342b44a49999f91c51c4b87d1c39303183abea01efa5f4a55211253140380a1420410f0a5110e6341731a3334d7b66dcddd684c7556d5485f7d6b0be3005e473587996af1c0287dbb964c57ad01ca135cc8e46d9dda83ea76db602e1a4b5706c180304a8992a85ed987c1d1c6bdbdf9fd6b4d0ed311d00b50b9ebadd0467100e78c23ce001b1f497326000f3db93045cc198920040bf905c870fcf0ec09905850a1230467610621a30ebac7ccd894088696839cf00bcf3017db3039805b18fe0cef1a1ce1b84962550131a94e5e52b'),
	('killed_after_answer', 7, '7d333cde-465c-4c2d-8e41-0817f36423ed', '\x01606b00a50700640b36696e7465727275706531666462343933333862396430643061613835626365393035363837336536222c22223a7b22615f706179736d6f756e74223a357d7d5d2c227265766965775f636f6e6669676c6c6f7765645f64656369223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d6b696c6c65645f61667465725f5041555363376263303066352d386465612d343839652d623131382d343061653565376464666530227d0a371300e0311f85c2ecf3c26c02a5c1e16be3fc874fad0328a3c10e98150ea69a502cf0440266e0051ce054ce2b09687adf54fc1d20010e020f2ecbcb6c'),
	('killed_after_answer', 9, 'a4117125-aa6d-4f1a-a243-d679909c9622', '\x01604002ed0600420a201e5049e3068002e2f467a8342b44a49999f91c51c4b87d1c39303183abea01efa5f4a55211253140380a1420410f0a5110e6341731a3334d7b66dcddd684c7556d6485f7d6b0be3005e473587996af1c0287dbb964c57ad01ca135cc8e46d9dda83ea76db602e1a4b5706c180304a8992a85ed987c1d1c6bdbdf9fd6b4d0ed1f1d00b50b9ebadd0467100e78c23ce001b1f497326000f3db93045cc198920040bf905c870fcf0ec09905850a1230467610621a30ebac7ccd894088696839cf00bcf3017db3039805b18fe0cef1a1ce1b84962550131a94e5e52b'),
	('killed_after_answer', 11, 'a4117125-aa6d-4f1a-a243-d679909c9622', '\x0160aa008d0500f2081b1a90256d036b897cc7f743222d2177057c4aa1956e323250ff410cc7a19aa81806f45a8e1ee961bd98b5b3d790fc2e914647b2cd27b9cc5452d506112008841e8c06583b70170531b8853613d551fb5b18a9b49e6e6bcd414ecf1fb39e3cc58a7b667feae8a436acc5acef021500a3e70446737bc9022e50ac00069e95ef3a1150bc20c60a389d6760767e20f37cc04cc24291a05b703ef27c03d8cdd943dc997ed41906d1b2846a42036679190b'),
	('panel', 3, 'panel', '\x01602402650700620b20199019a403706578d1b529b5bdeca06db29bb4e119747f28c001a598162d82277c51e83321067dab2ecf709b9cff7cac070ba0944242370550933075b30c18b0c00464f12d099bf31ee4590797dae8df1ede5d5031e905adc0c3c0e0067cf07e86c3e5e3977c4c3ce92ef59e8c89cdd2279768a36489d78f2137e59ea67ddd53230003cba5d0450695bbc0ebe2401d500600b7b72eb82e01c3017d40b90e2b9e1d98330b0b1524608ce4b0e102f0ecacfcd08980c301252620e83c0300d7d3857b1983923383ecb981ca40b196f381e67323c8b3005837670f7067fa50671842cb12a8090dcaf2f215'),
	('panel', 5, 'panel', '\x0160c400c50500b2c8191780a91d58ee23bee412c54d9189914d77e38f8325cc9406295d6d6ead20572d758d26422a1290e041714c7e51520abdc779dec1b765f49b1ede8d0c95068a821bf8e08847689f0fa97473878a254d9bf3a357e94ab33e9289a420faf5837766ace97ff4ce37061900bde704a6e68614670ddde70c3c05395c1204d40a0ea89800dc3b2b7f752290220732de8cd1b900550feacb18903c1370393fc0220879be01ebe6ec01ee4c1fea0c4368590235a141595ebe02'),
	('panel', 7, 'panel', '\x01600b011d060062091d1980b70e80152df368b15242df70263a5fdad0a6e4ac5206edd0efbd83599442282a86ef156301070e14a32846c2020332e0a4d0d83e52884ef236ed7919d6854c3f6be3dd2edd5144399cc0c87178f2ceade786679da92695d0b24ee74f7e509fcd6cc5dd8428b95fde926a26abf56f4adbb70a180063839c20cf02764c8c66600dcc9aeb802548ff9420b592000e1513807d67e5b34e0452e440c69b219d29900f1430ec6c07ca330198f3032c8292e71bd06ece1ee4cef46b3093509697af'),
	('panel', 9, 'panel', '\x01609900ad050022891b198035ed20ae28c6dfa236b92f1d03e219d94ea2cc87ea8499d2c77167d48e0e50f360aaca836020600b84408c35002c857f69ce927759bf5a16e9957ed5c5bbf9b0a5801c3cb1458158379e597f9731748550ca74a8faf87e72bb36fc4ca9897aeffd387132caa8aec6aa7b9daa1600926702386e55557080c40420dc5979a613018903b478b3a0f30cb2ce0f989c3930aa06bf7cc1e54c80e510f2dc02d6cdee03dc993ed41986d0b2046a4283b2bc7c05'),
	('panel', 12, 'panel', '\x0160ee022d0800528b221c80a76de05574b46815d4a4ec25c14c259e24858444261e5d90150118ad354458288580e7104b6b5a2803c9715060e8432378005a63465ce400e5455d567b30828450e2d00288a11383a5f4734f5e626ed6379b469cc65fb961ee0516b78462b0a311c360c917057faf73ca14426953aa7264fd895dfa29f29e675a45bdf09139fd366f9d537ff87b4e2820101421128cb10f4685d35c58c02c317dab064be0049c177e10a3c7875180186230f35e05f82309b4e32dbe34385500243d201f4935475d544c83f765f0a9e08049026c85036a02906fca63ed08a4e540b6d9d150109f0282dd0e9327f0727f8004237f03d8953dc49d7ed461108d2454a301b3bc8705'),
	('output_hook', 4, 'output_hook', '\x01609d00850500f2c81a1980476d5cf8d29af0a3fdf2c00cc0a095bdd912098748d0a3024df37ba20250d33035653328822130308b14b0e8f4c3786fec612e3e7ffac99f1e4b6ab9554bb20c61499619280a72c411480b790d198789875d0d0bce6336dee98e8ebdfeb5b317f50eb3d8de5b8a881f15009767821db72e2b3822c432a0dc59794ee7ac2a96c3e83c03aff30391e7036812f9065ea09350136002e4b901ac9bdd07b8337da8330ca16509d484066579f90a'),
	('output_hook', 10, 'output_hook', '\x0160d504fd0800c28a201a702576fcc5a40b34f5066e3dfd7f6f2991154a823881fdbf7b38314694491813c84e89922bef6821c6658086210c0b31365aaab805db9ccbedacbc6319a00190b025605d732df2993e76fed31f55d7c3bafaa477324b2941900184c7524ba14efb2cd15bcb5ba476ae7b5eff4fdb76b34ace557bdfaee89debb698bf5bd45ce30d34202082224006d93e2d870f565b804162ca4a0d7eaa41e46e104b0c5b3b037a03ecf44705057a127cc5c3e6751a5c611f00f06298a6e3984ce20932c15209203f5a1112c0bd84a90b03e33b9bdf06ab1480490da6485205d22e384e43f964602a71f82401bdea01273260df299f3508e83f0e5e6558fa1330ba43761b5eee09d01f356107902700d6257b803b7da883213448a04683b23c7f05'),
	('listening', 4, '0ca65e20-4802-4414-8ff7-411f7ab4a4d9', '\x01607000cd040064063439303035633262653032623732633738376434333435656662653635393936376c697374656e696e675d31646263346466622d313237312d346464632d383362392d633865373162636637363031676f227d3739383736323738362e383838373938377d7d0f0069e70452e64683822f14911d2ebc01169d95872efb5d788b91f30c703b1f006f760f823b47bf6006404d68509697af'),
	('listening', 5, '0ca65e20-4802-4414-8ff7-411f7ab4a4d9', '\x0160990095050002891b1a80a96d5ccde2b361344412e92723d0d8245ba845651d1199030349929746dd015c8fe9aa9e14dc872250206b903893ded8de5b59517bb4306654ee78651b23b67c86c2121cc6d108c2203c2995a9b775a283f87a865f34bdc8d218953f528bb9514f62fc7a6fd2eda3deb62d3315009267021db7c92a38e0c31ca0db5979a513c18703a09803a2f30cb8ce0f3c9e0fa04966bf3c004e3ac8f3055837670f7067fa50671842cb12a8090dcaf2f215'),
	('killed_after_answer', 1, 'killed_after_answer', '\x01608e000d0500a4063138626434363361663038623866626339643261386537343863343535613966316b696c6c65645f61667465725f5d63376263303066352d386465612d343839652d623131382d343061653565376464666530676f227d3739383736323738372e333436383632367d7d100087e70470e646a1822f8c911d849806cc3a2b4f5e7617623a5ace3300ef7c40dfec006641ec23b873f40b6600d484066579f90a'),
	('killed', 5, 'killed', '\x01608300d50500940735626365343031626563623638626261633432323565633062633832346336313636346466663936323433633535373438633030303038646432303261663566316b696c6c65616d705d34323138323163642d643132342d346439642d626137392d6465306465633731313136397477696e207468656e7d7d14006e6607311ee77216e07001a87656bebeecc7e188121730749ec1d6f90194330746d5e8970f60ce0d90974525cf37a0dd9c3dc89de9d76026a12c2f5f01'),
	('killed', 7, 'killed', '\x01602302ad0600624b20199027e9bb06a50e34309649e2eeb24c52b8925c1341ee880707e7182efa37e72d153a52cb48c57fd1dc772f954607e720ef651e80ae1ad1653da307611c020a985495b671324eb01685707624d0ca09efb22dc302c161c0f8200c63301404eaf30b23735f22a25ed4cc3e34c2ff8e04f1fd8fadbe1467cdfdb945ac981de923911a0020940a50c0b0155c54aec38a6707e6ccc29d0a0e78b800643b2b8f7422f090c0890b183acf60ebfc00ca99a1f6dc0066a09ccbf98078b929e45904ac9bb307b8337da8330ca16509d484066579f90a'),
	('killed', 9, 'killed', '\x016019021d0600d2491d1b80276d03ab22c61850f1b529a54c50bf97ed26a15516da08a9714e6f5e53d4949573ba69a95b21a3fdab336b07c711b00a05030f7bee0ef1baad93454991ef9324dec9f9500fb3201018582708c4328c02e0da7442c35fcdcc581319c325f16cf7f364f6bb2c5eab549097dbe81d5488c550a76918008091095040ae159c20d749eecc6fc2b7e12230c0c305a0db5979a5138187044e5c40d179065de70754ce0cb7e7063403e560ce07c8cb4d25cf22a0dd9c3dc89de9d76026a12c2f5f01'),
	('killed', 10, 'killed', '\x0160830045060074083130383465333766623038346463336439346665353531373235346237316261376236346466663936323433633535373438633030303038646432303261663566316b696c6c65223a22776972655d34323138323163642d643132342d346439642d626137392d6465306465633731313136397d3739383736323738372e333631333034337d7d14007ce78432737ba2021e1b2e00cfcecacb977d1bb620b10641e719649d1f3039735054d9cbf9c078b969e45904b09bb387b833fd0c6600d58406ccf23216'),
	('killed_after_answer', 10, 'a4117125-aa6d-4f1a-a243-d679909c9622', '\x0160a8002d0500b2c81a1b90a5cd0150b56ed8114755a6241233336a2bf7afb4dfd2a8ee821ecb327080445002faaaaeab1bddc194f29ce11d5ff1a845a8e56a8a0fc58721cc0be4c9bad01b468080210cf2b4cc4a5dc35b470b94b55c4c44eb61709ac8d42bd39f907948fc2f33d7c3e1a5bd8752110093e637ea1b701318e0c40a60e059795de73c3056e0e93c83b3f3039ae7036412138a00df8223c0dd9c11cc9d69e26026ad595ec602');
INSERT INTO public.oxy_journal VALUES
	('gathered', 0, '\x0160fb00dd0800a24f3931506ddbd24412510044092cde38020b2ccb6a498111c9b21bb6e491bd5932d337c8ce22db5a26d9a63642fa6256b465a405f15dfe28e4ea266566cb95dba5ec2aff3bd2382dabb69c57b4fed9a7f55dd32b573d94d63ea5afddc5443b76ae7a3bf8ff26f4afe0f73523656e8f0ea58fc32425859adda960da2482666ae8907ebd8bd12bea95d249d94238ad976dab582de7d2274b909bd6c130f91c1608a8705830261b0f14090d93b9b653114d206853d120a03417b398ccd5501285c2b0858c1a6810c820a293111245002251a46d17edc2a079b67b339c0f888dc583a4e460c46341111400201000dd83e302118e233b270883034f8420a0b0172faf0183828f70be148fc12ed5a0e1532ee808ede3c900daec2311ac'),
	('gathered', 5, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48a09ea5d9203834393433313164396236336338306334386237636338323334653232313233'),
	('gathered', 6, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48a0a187d9203964393363636165336161343331653166313131646232653138643734363739'),
	('gathered', 7, '\x016065011d0a00761344358055e93384dccaad235a890784ae4743b0788d0120f81021929cf3d1d19449269e4bc98c545999b6dc3225b5d676b31da49aaab649410034003000ce2e3ea9caedb57e2e453860005188301535292c15267a16228aaaa844093c223970a158148b8f0e008e6310c071a095b954954593f1e011213280808380cd86461721cef14a9e1b9731c764b7e9fc3928b5f9dcd0c5e7ba50acaaf2724351d0350620381c0289045a195eddfdc6dbee53ece6ac03adbf51aaead4576e10f243777ef23dd7f224164cbe55353ee60adfe5bbb472eeff64d6dd589bcf850141a801aa263050ce2418a3aebba7d3324f6ed33a9792d43e4d2de36fecf67aa1bfb60be5d3f7cf5efc85df1d750b48442bf326d726191300200880e24177011136981f20427019b8ad8b59480c22ae91816a6b65e0e2bbbaea812b9412546184016d9e910840'),
	('gathered', 13, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48a154ead9206634303438383033666565326664323563656463656131633039623131313865'),
	('gathered', 14, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48a15b2ad9206438373763383535646336323734336633333237313936633231626261353063'),
	('gathered', 15, '\x01602f0035040044069499a7cb41dacdbc48a18c05d9206634303438383033666565326664323563656463656131633039623131313865a673746f74616c0101c4090a01c29ca576697369744800a4776f726ba12ea0000002018e31a9676465706f73697473018e4e000002010c0057d800c0444098c5701d1c3c3144a8901db8bb0441b632028136cf480420'),
	('gathered', 19, '\x01602f0035040044069499a7cb41dacdbc48a199c6d9206438373763383535646336323734336633333237313936633231626261353063a673746f74616c0201c4091402c29ca57669736974e900a4776f726ba12ea0000102029bd9a9676465706f73697473029bed000102020c0057d800c0444098c5701d1c3c3144a8901db8bb0441b632028136cf480420'),
	('gathered', 23, '\x0120e59d0500140a929ca57669736974cb41dacdbc48a1d952a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea0a673746f74616c000201029bda05a463616c6ca57374616d70d9206466643034636165376663323332636130323561663636313937393862353334b37b2277686174223a22746f74616c203230227dd92034323464636363643331656662316331306433396438326563653738356166320500a060112e6463e22db86546225801'),
	('gathered', 25, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48a1e375d9203432346463636364333165666231633130643339643832656365373835616632'),
	('gathered', 26, '\x0120a2bd04007408919bcb41dacdbc48a237dda4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9203635396136346630356636316237356332643237643765396638626131393639b42253656e64207468652072656365697074733f22d92036656363663165626264613033656434343761636132333834616638393935660400534ac10652050c6f8f04b602'),
	('two_questions', 0, '\x0120965d0400b407919bcb41dacdbc48a40d5fa4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9206138646265663532373461323266626164633136343939613931366631363163a82246697273743f22d92063363461636531663364303235646631316366636436303731613039393435660400534ac10652050c6f8f04b602'),
	('two_questions', 1, '\x01204c25020064039196a6cb41dacdbc48a5e0f1a0d9206336346163653166336430323564663131636663643630373161303939343566c40ca36f6e65a003001619528c04c347025b01'),
	('two_questions', 2, '\x01209da504007408919bcb41dacdbc48a65745a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203730313363323663613364313038653261306637623034366537636232306436ae7b2277686174223a226f6e65227dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('two_questions', 3, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48a65e0ed9203935623832376361623738376239333238373730303630636134656462383965'),
	('two_questions', 4, '\x012097650400c407919bcb41dacdbc48a6a514a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9203239623739626263666132653730613164366264346261323537306636303736a9225365636f6e643f22d92035653432663634323662663930613134656433336130643664646431643638610400534ac10652050c6f8f04b602'),
	('two_approvals', 0, '\x01607500d50700d40d9397a5666f726b73cb41dacdbc48a8163fa4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12e81a463616c6c029b90a82e0a63616c6c2331a3706179d9206631613634386334366263323937643862376165363431666430333332306536ac7b22616d6f756e74223a317dd920373039616331656631643232376561306263323262636561343461386430383719db323633366636386564383539353161396539306564303131623033663736333030327dd92038636461633865656564316265313765613166636239363433383165313363300a0000e6817105132b8ddd31c225c113200860b1eb16dc322311ac'),
	('two_approvals', 3, '\x0120dd250600940a9196a8617070726f76616ccb41dacdbc48a8240ed920373039616331656631643232376561306263323262636561343461386430383700d9206432336663623966356533316639646138343964383666323139303738336261c47a82af615f72657175657374739182a3706179a46172677381a6616d6f756e7401ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740800421bac7edd978a0476956fa6687e142066333eb1910856'),
	('two_approvals', 4, '\x0120dd250600940a9196a8617070726f76616ccb41dacdbc48a82a2ed920386364616338656565643162653137656131666362393634333831653133633000d9206463383039623135646234363137643065626634316636313330323738663131c47a82af616374696f6e5f72657175657374739182a370617981a6616d6f756e7402ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740800421bac7edd978a84bbca7153b47ca688b0198dc4488420'),
	('two_approvals', 5, '\x012062bd020074049196a6cb41dacdbc48a9b737a0d9206432336663623966356533316639646138343964383666323139303738336261c42281a9646563699181a474797065a7617070726f7665a004007f2b8a45861423c1f091c056'),
	('two_approvals', 6, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48aa33d1d9203730396163316566316432323765613062633232626365613434613864303837'),
	('rejected', 0, '\x0120998504003408919bcb41dacdbc48abeb5fa4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca3706179d9206230383831363431313166336138356334383233386134316130313237616336ac7b22616d6f756e74223a337dd9203432346463636364333165666231633130643339643832656365373835616632030003b70216b747225801'),
	('rejected', 1, '\x0120dd250600940a9196a8617070726f76616ccb41dacdbc48abf63ed920343234646363636433316566623163313064333964383265636537383561663200d9203539393565356666373166653838636461653561616539643733356436326634c47a82af615f72657175657374739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636973696f6e7393a765a465646974a672656a65637408008466b05404dc558e9ba2e59942fc28e0ce667c622311ac'),
	('rejected', 2, '\x012061b5020064049196a6cb41dacdbc48ad9a15a0d9203539393565356666373166653838636461653561616539643733356436326634c42181a9646563699181a474797065a672656a656374a004007f2b8a45861423c1f091c056'),
	('rejected', 3, '\x0120998504003408919bcb41dacdbc48ae469ca4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca3706179d9206230383831363431313166336138356334383233386134316130313237616336ac7b22616d6f756e74223a337dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('rejected', 4, '\x0120dd150600440a9196a8617070726f76616ccb41dacdbc48ae4f9ad920393562383237636162373837623933323837373030363063613465646238396500d9206135626236633832366631616661343662616539663562396339373762396534c47a82af615f72657175657374739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740900421bac7edd978a84bbca7153b43c53881f05dcd98c4f6c248215'),
	('delegating', 0, '\x0120a0bd0400a408919bcb41dacdbc48afea11a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9206561623834383337366630656534303462616333616336653261343561353065b17b2277686174223a226265666f7265227dd9203432346463636364333165666231633130643339643832656365373835616632030003b70216b747225801'),
	('delegating', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48aff40fd9203432346463636364333165666231633130643339643832656365373835616632'),
	('delegating', 2, '\x0120a18d04001408919bcb41dacdbc48b04476a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca674656c6c6572d9203832366666326534646666613438633862393037363266633666373161366438b15061792034227dd92039356238323763616237383762393332383737303036306361346564623839650400836b60c7815401c3db2381ad'),
	('delegating', 3, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48b11ae0d9203732393230313731336563383766356134326264616130353232626363383933'),
	('delegating', 4, '\x0120dd350600e40a9196a8617070726f76616ccb41dacdbc48b1b9d5d920336464353730333262313831396661376266373763386433373136373835386500d9203436343462666232306235373733653634313636666335303130376261626461c47a82af615f72657175657374739182a46e616d65a3706179a46172677381a6616d6f756e7404ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740700421bac7edd978a04ea2ae128a0cd66fc67e31bac'),
	('panel', 0, '\x0120bc9d0500640a919bcb41dacdbc48b39192d920633164663333616336633461313638626231356638653137353465336230363900be31282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203763336130383865386164323365373631666237646166653465366464383264b07b2277686174223a226175646974227dd92066386630623037306264616633356439646665363534643533303062633334320300e0b905b1b838122108'),
	('panel', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48b39af0d9206638663062303730626461663335643964666536353464353330306263333432'),
	('panel', 2, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48b48d36d9206561393962306133386139663135623964616561306337383138336462323233'),
	('panel', 3, '\x0120dd350600e40a9196a8617070726f76616ccb41dacdbc48b52979d920623837666130643637623935313566303439303732366630306164363161666600d9206263666238386238623339643863303565643730386264363039313261333961c47a82af615f72657175657374739182a46e616d65a3706179a46172677381a6616d6f756e7406ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740700421bac7edd978a04ea2ae128a0cd66fc67e31bac'),
	('input_hook', 0, '\x0120871504005407919bcb41dacdbc48b6177fa4726f6f7400a5686f6f6b73a12ea8696f6ea0d9206565663761663634626336613864376436343565346138396430656665343336b22257686174207368616c6c204920646f3f22d9206536306266376263653837313561653538663062386665313764353863393466030040943230bc3d12d80a'),
	('output_hook', 0, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48b788bbd9203432343636653631643036396665313461353333353062393839303739373131'),
	('output_hook', 1, '\x012081e50300f406919bcb41dacdbc48b829f3a4726f6f7400a5686f6f6b73a12ea8696f6ea0d9203337373038386162366262653863633034366237623139376633326434663033ac2257686f207369676e733f22d9206536633831303566386633623239653138643532376634316261376161646663030040943230bc3d12d80a'),
	('listening', 0, '\x0120b90d05005408919bcb41dacdbc48b94deaa4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9203637366634643837363236613439333731626462366230616162656532353231d92a7b225f6f756e74666565646261636b227dd92035306334356331323339393133613164643163333561666561626465353266320800a2e5042c818d8601f1d50a91654ad9ee40528b61ebf1c556'),
	('listening', 1, '\x01204c25020064039196a6cb41dacdbc48d3f3b5a0d9203530633435633132333939313361316464316333356166656162646535326632c40ca3726564a003001619528c04c347025b01'),
	('listening', 2, '\x01209da504007408919bcb41dacdbc48d46a8da4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203331633666383336663665356266633838636431373030633564313566343435ae7b2277686174223a22726564227dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('listening', 3, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48d470f3d9203935623832376361623738376239333238373730303630636134656462383965'),
	('listening', 4, '\x0120b90d05005408919bcb41dacdbc48d4c61aa4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9203637366634643837363236613439333731626462366230616162656532353231d92a7b225f6f756e74666565646261636b227dd92038326333663863373761653437326532306662643035326263343132353939360800a2e5042c818d8601f1d50a91654ad9ee40528b61ebf1c556'),
	('killed', 0, '\x01209ead04008408919bcb41dacdbc48d5ffe4a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203532363533326638303931356439333263323234383031373661653835356465af7b2277686174223a227477696e227dd9203432346463636364333165666231633130643339643832656365373835616632030003b70216b747225801'),
	('killed', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48d606f2d9203432346463636364333165666231633130643339643832656365373835616632'),
	('killed', 2, '\x01209ead04008408919bcb41dacdbc48d650f0a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca57374616d70d9203532363533326638303931356439333263323234383031373661653835356465af7b2277686174223a227477696e227dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('killed', 3, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48d655c4d9203935623832376361623738376239333238373730303630636134656462383965'),
	('killed_after_answer', 1, '\x01204d2d020074039196a6cb41dacdbc48d7b308a0d9203537646461663131366439343836663137643637386530306266643838333132c40da4626c7565a003001619528c04c347025b01'),
	('killed_after_answer', 2, '\x0120998504003408919bcb41dacdbc48d80a36a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca3706179d9203739343532653363373066386630356535306331316463393238643961393138ac7b22616d6f756e74223a357dd9203935623832376361623738376239333238373730303630636134656462383965030003b70216b747225801'),
	('killed_after_answer', 3, '\x0120dd150600440a9196a8617070726f76616ccb41dacdbc48d811dcd920393562383237636162373837623933323837373030363063613465646238396500d9206531666462343933333862396430643061613835626365393035363837336536c47a82af615f72657175657374739182a370617981a6616d6f756e7405ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a765a465646974a672656a6563740900421bac7edd978a84bbca7153b43c53881f05dcd98c4f6c248215'),
	('killed_after_answer', 4, '\x012062bd020074049196a6cb41dacdbc48d92f1ba0d9206531666462343933333862396430643061613835626365393035363837336536c42281a9646563699181a474797065a7617070726f7665a004007f2b8a45861423c1f091c056'),
	('killed_after_answer', 5, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48d9943dd9203935623832376361623738376239333238373730303630636134656462383965'),
	('killed_after_answer', 6, '\x0120903d0400a407919bcb41dacdbc48d9c91da4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca477697265d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203265346363386261626135623930666162373965353561643665373032306434030051b60216b747225801'),
	('killed_after_answer', 7, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48d9cf9fd9203265346363386261626135623930666162373965353561643665373032306434'),
	('killed_after_answer', 0, '\x0120965d0400b407919bcb41dacdbc48d68402a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea8696f6ea0d9206462393565366462613162613463323165633731643165663365666333373463a82257686963683f22d92035376464616631313664393438366631376436373865303062666438383331320400534ac10652050c6f8f04b602'),
	('killed', 4, '\x01607b00e50700d40d9397a5666f726b73cb41dacdbc48d6bdaea4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12e81a463616c6c029bd6a82e0a63616c6c2331a76465706f736974d9203739303030303937626336613230303966333336346534663362363065633937ab7b2277686f223a2263227dd9203730396163316566316432323765613062633232626365613434613864303837bfde3235353061646530663933366365343438373664393930363835653532623363636438636461633865656564316265313765613166636239363433383165313363300b00200880e241770513b18edd31c225c113200860b1eb16dc322311ac'),
	('killed', 7, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48d6c4efd9203730396163316566316432323765613062633232626365613434613864303837'),
	('killed', 8, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48d6c746d9203863646163386565656431626531376561316663623936343338316531336330'),
	('killed', 9, '\x01602f0035040044069499a7cb41dacdbc48d6f76cd9203730396163316566316432323765613062633232626365613434613864303837a673746f74616c0101c4090a01c29ca57669736974b400a4776f726ba12ea000000201f86aa9676465706f7369747301f881000002010c0057d800c0444098c5701d1c3c3144a8901db8bb0441b632028136cf480420'),
	('killed', 13, '\x01602f0035040044069499a7cb41dacdbc48d7006cd9203863646163386565656431626531376561316663623936343338316531336330a673746f74616c0201c4091402c29ca576697369749500a4776f726ba12ea000010202010da9676465706f7369747302011f000102020c0057d800c0444098c5701d1c3c3144a8901db8bb0441b632028136cf480420'),
	('killed', 17, '\x0120903d0400a407919bcb41dacdbc48d71ee0a4726f6f7400be33282770756c6c272c2027776f726b666c6f772729a12ea463616c6ca477697265d9203261666239623833663933313465356430323937363631393766353339373932a27b7dd9203265346363386261626135623930666162373965353561643665373032306434030003b70216b747225801'),
	('killed', 18, '\x6d73677061636b3a9193a5626567616ecb41dacdbc48d7233bd9203265346363386261626135623930666162373965353561643665373032306434');
INSERT INTO public.oxy_runs VALUES
	('gathered', 'gathered', 0, '931368ea-b5a5-4286-afc1-bc7b726fc0ab', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cc10-6f7d-8000-c6d784a819d9', 1798762786.470175, 1798762786.536209, '\x01202855000008830200de8126238181', '\x016035004d04007406de0016a8676564a2676f63393032376633302d666239622d343236352d623930312d323932323930626436333133ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e686572697465649009009818ecb7d2262d2e387da6162c1face0315a052766390b4c2ac833121808', '\x01206ae50200d40405a0aa696e74657272757074739182a26964d9203665636366316562626461303365643434376163613233383461663839393566a576616c7565b253656e64207468652072656365697074733f0400ae815940bed6408e91c040'),
	('two_questions', 'two_questions', 0, '81582bd8-ae6e-4ea5-b007-700b6ed3f66b', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cc98-6790-8000-330707d3c88c', 1798762786.5430489, 1798762786.5644157, '\x01202855000008830200de8126238181', '\x01603a00750400c406de0016ad74776f5f696f6e73a2676f65373032633834632d613966302d343035362d386538322d643939666661656464653332ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900900c018ecb7d2267d2e387dce162c5fade03164052701280b4d2ac833121808', '\x01205e850200140405a0aa696e74657272757074739182a26964d9206336346163653166336430323564663131636663643630373161303939343566a576616c7565a646697273743f0400ae815940bed6408e91c040'),
	('0afc8ce5-e038-4f5a-ab40-04cee560a954', 'two_questions', 1, '81582bd8-ae6e-4ea5-b007-700b6ed3f66b', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cc98-6790-8000-330707d3c88c', 1798762786.5775244, 1798762786.607584, '\x01202855000008830200de8126238181', '\x01606000cd05003409de0016ad74776f5f696f6e73a2676f65373032633834632d613966302d343035362d386538322d643939666661656464653332ac6865616465725f6e616d657381d9206336346163653166336430323564663131636663643630373161303939343566a36f6e65a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900a00f019ecb7d2a673c320fa9c0b229fb305cb572b780c59c14900ca42930af28c040602', '\x01205f8d0200240405a0aa696e74657272757074739182a26964d9203565343266363432366266393061313465643333613064366464643164363861a576616c7565a75365636f6e643f0400ae815940bed6408e91c040'),
	('two_approvals', 'two_approvals', 0, 'e215df13-df69-4f4d-aa5e-0b385d3b91f9', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cd32-6525-8000-62ef567cb715', 1798762786.6113737, 1798762786.628652, '\x01202855000008830200de8126238181', '\x01603a008504001407de0016ad74776f5f617070726f76616c73a2676f65353832633065382d396437632d346631372d613539612d303634623262306263653933ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900800c018ecb7d2267d2e387dce162c5fade031c80a4e452a7033be1808', '\x016067005d0600d40905a0aa696e74657272757074739282a26964d9206432336663623966356533316639646138343964383666323139303738336261a582af615f739182a370617981a6616d6f756e7401ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a65637463383039623135646234363137643065626634316636313330323738663131020f0005503110dd902513beda4bf5c25db9315248fe28ee2c95f33e02da186f2ac035303390a5359061243010'),
	('dfb007ba-4783-413f-9308-ed4dda041daa', 'two_approvals', 1, 'e215df13-df69-4f4d-aa5e-0b385d3b91f9', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cd32-6525-8000-62ef567cb715', 1798762786.638697, 1798762786.6688716, '\x01202855000008830200de8126238181', '\x016076005d0600340ade0016ad74776f5f617070726f76616c73a2676f65353832633065382d396437632d346631372d613539612d303634623262306263653933ac6865616465725f6e616d657381d920643233666362396635653331663964613834396438366632313930373833626181a9646563699181a474797065a765a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900b00a01aecb7d2268f0cd0653ee42920daf25c10f99c2d58be5ac16390159c8a54e0667c3110', '\x0120c9350500240805a0aa696e74657272757074739182a26964d9206463383039623135646234363137643065626634316636313330323738663131a576616c756582af615f739182a370617981a6616d6f756e7402ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00e14bbc5424dc558e91a2e58f42cc5239ef3e0236700d740c38690d38185f0c04'),
	('rejected', 'rejected', 0, '04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cdc4-6207-8000-e8c958a22b77', 1798762786.6717243, 1798762786.6951997, '\x01202855000008830200de8126238181', '\x016035005d0400c406de0016a872656a6563746564a2676f61633631326362332d303764382d346139632d386630622d383933643734393963356436ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e686572697465649008009818ecb7d2262d2e387da6162c1face0315a05e72115b8195f0c04', '\x0120c9550500940805a0aa696e74657272757074739182a26964d9203539393565356666373166653838636461653561616539643733356436326634a576616c756582af615f72657175657374739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740a00e14bbc5424dc558e91a2e58f42fc3e025e700dcc0c64690d6418090c04'),
	('485cc068-2e89-4cf7-a9b5-0556ad969df8', 'rejected', 1, '04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cdc4-6207-8000-e8c958a22b77', 1798762786.7033463, 1798762786.7283618, '\x01202855000008830200de8126238181', '\x016070002d0600d409de0016a872656a6563746564a2676f61633631326362332d303764382d346139632d386630622d383933643734393963356436ac6865616465725f6e616d657381d920353939356535666637316665383863646165356161653964373335643632663481a9646563699181a474797065a6a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900b00701aecb7d226770c10583ee40120da525c10f94c2d583e58c163b40ace432a7033be1808', '\x0120c9350500240805a0aa696e74657272757074739182a26964d9206135626236633832366631616661343662616539663562396339373762396534a576616c756582af615f739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00e14bbc5424dc558e91a2e58f42cc5239ef3e0236700d740c38690d38185f0c04'),
	('delegating', 'delegating', 0, '0eaf25d7-ea47-4883-8b03-644fe7c81562', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-ce5d-65ed-8000-d70f4d23f8c3', 1798762786.734856, 1798762786.778411, '\x01202855000008830200de8126238181', '\x016037006d0400e406de0016aa64656c65676174696e67a2676f39386531353532662d303039622d346364332d626233352d636431303964346435383661ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900800a818ecb7d2264d2e387db6162c9face0315e05a72715b8195f0c04', '\x0120ffc50500a40805a082aa696e74657272757074739182a26964d9203436343462666232306235373733653634313636666335303130376261626461a576616c756582af615f739182a370617981a6616d6f756e7404ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374cd01a119cd01ba0e005c8287d81294472c0165c2a978a948b8ab1c2345cb1f8598a5725e7e046ce01a8819c8d21ac830121808'),
	('panel', 'panel', 0, '1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-ced5-651d-8000-383bbe1abd8b', 1798762786.7826126, 1798762786.8318594, '\x01202855000008830200de8126238181', '\x016035005d0400c406de0016a570616e656ca5506179203637306332636464652d643966642d343833612d386166622d646535303431373466363962ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e686572697465649008009818ecb7d2262d2e387da6162c1face0515405672115b8195f0c04', '\x0120ffe50500440905a082aa696e74657272757074739182a26964d9206263666238386238623339643863303565643730386264363039313261333961a576616c756582af615f739182a46e616d65a3706179a46172677381a6616d6f756e7406ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374cd01a119cd01ba0c005c8287d81294472c0165c2a978a9486057b92c9553f0236003d740cc4096d6408691c040'),
	('input_hook', 'input_hook', 0, 'ceb98165-d11d-43cf-85fd-4703ba20521f', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, NULL, 1798762786.8354394, 1798762786.8460324, '\x01202855000008830200de8126238181', '\x016037005504008406de0016aa686f6f6ba2676f66313339323163312d326663342d346534372d386164662d633635303236363837656538ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900900a818ecb7d2264d2e387db6162c9face0315e05276906e24b2ac833121808', '\x012068d50200b40405a0aa696e74657272757074739182a26964d9206536306266376263653837313561653538663062386665313764353863393466a576616c7565b057686174207368616c6c204920646f3f0400ae815940bed6408e91c040'),
	('output_hook', 'output_hook', 0, 'e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cf98-654f-8003-295e570978ce', 1798762786.8493948, 1798762786.8783796, '\x01202855000008830200de8126238181', '\x016038005d04009406de0016ab5f686f6f6ba2676f31316137323839322d383534372d343934342d623162622d616534616232663439636436ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900900b018ecb7d2265d2e387dbe162cdface0316005a79e97312315641f096c05', '\x0120983d0300d40405a082aa696e74657272757074739182a26964d9206536633831303566386633623239653138643532376634316261376161646663a576616c7565aa57686f207369676e733fcd019f0ecd01ad0700f58187a00f9487880fa4c635100bc8d71ac831121808'),
	('listening', 'listening', 0, '0862eaa6-731e-4266-a634-1575e383271e', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cfbb-6170-8000-80de4e1e08b0', 1798762786.8816252, 1798762786.8961756, '\x01202855000008830200de8126238181', '\x016036005d0400c406de00166c697374656e696e67a2676f31646263346466622d313237312d346464632d383362392d633865373162636637363031ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900800a018ecb7d2263d2e387dae162c5face0315c05e72115bc195f0c04', '\x0120793d0300440505a0aa696e74657272757074739182a26964d9203530633435633132333939313361316464316333356166656162646535326632a576616c756582a474797065a8666565646261636baa6964a7636f756e746572050088f522e11a9819c8d21ac830121808'),
	('0ca65e20-4802-4414-8ff7-411f7ab4a4d9', 'listening', 1, '0862eaa6-731e-4266-a634-1575e383271e', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-cfbb-6170-8000-80de4e1e08b0', 1798762787.3029366, 1798762787.3276808, '\x01202855000008830200de8126238181', '\x01605c00b505003409de00166c697374656e696e67a2676f31646263346466622d313237312d346464632d383362392d633865373162636637363031ac6865616465725f6e616d657381d9203530633435633132333939313361316464316333356166656162646535326632a3726564a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c2a9696e68657269746564900900d019ecb7d2a673c220fa8c0b229fab05cb172b780c57c17948056fc6170301', '\x012079450300540505a0aa696e74657272757074739182a26964d9203832633366386337376165343732653230666264303532626334313235393936a576616c756582a474797065a8666565646261636baa5f6964a7636f756e7465720500c80891c335303390a5359061243010'),
	('killed', 'killed', 0, 'ba084e4b-f64e-4829-9fa0-29cbbd6af330', '', 2, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, NULL, 1798762787.329799, 1798762787.3403971, '\x01202855000008830200de8126238181', '\x016033004d0400a406de0016a66b696c6c6564a2676f34323138323163642d643132342d346439642d626137392d646530646563373131313639ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c3a9696e686572697465649008008818ecb7d2260d2e387d96162c9fabe0315605a72115b8195f0c04', NULL),
	('killed_after_answer', 'killed_after_answer', 0, '3405cc33-fac3-429b-835a-ccf839c0446d', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-d41e-6a8f-8000-43148d45a9bd', 1798762787.3299706, 1798762787.3537414, '\x01202855000008830200de8126238181', '\x016040009d04001407de0016b36b696c6c65645f61667465725fa2676f63376263303066352d386465612d343839652d623131382d343061653565376464666530ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c3a9696e68657269746564900900f018ecb7d226dd2e387dfe162cdfaee031b88213d812c48a549067243010', '\x01205e850200140405a0aa696e74657272757074739182a26964d9203537646461663131366439343836663137643637386530306266643838333132a576616c7565a657686963683f0400ae815940bed6408e91c040'),
	('7d333cde-465c-4c2d-8e41-0817f36423ed', 'killed_after_answer', 1, '3405cc33-fac3-429b-835a-ccf839c0446d', '', 5, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-d41e-6a8f-8000-43148d45a9bd', 1798762787.3640747, 1798762787.3793757, '\x01202855000008830200de8126238181', '\x01606700fd05009409de0016b36b696c6c65645f61667465725fa2676f63376263303066352d386465612d343839652d623131382d343061653565376464666530ac6865616465725f6e616d657381d9203537646461663131366439343836663137643637386530306266643838333132a4626c7565a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c3a9696e68657269746564900a00281aecb7d22630c5205ab60b229fbf05cbb72b780caee004b604b12215e419090c04', '\x0120c9350500240805a0aa696e74657272757074739182a26964d9206531666462343933333862396430643061613835626365393035363837336536a576616c756582af615f739182a370617981a6616d6f756e7405ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00e14bbc5424dc558e91a2e58f42cc5239ef3e0236700d740c38690d38185f0c04'),
	('a4117125-aa6d-4f1a-a243-d679909c9622', 'killed_after_answer', 2, '3405cc33-fac3-429b-835a-ccf839c0446d', '', 2, '679b38d54e864da2be4e3e751c3cd062', 1, 0, 0, '1f205790-d41e-6a8f-8000-43148d45a9bd', 1798762787.3846533, 1798762787.3906205, '\x01202855000008830200de8126238181', '\x01607c00950600940ade0016b36b696c6c65645f61667465725fa2676f63376263303066352d386465612d343839652d623131382d343061653565376464666530ac6865616465725f6e616d657381d920653166646234393333386239643064306161383562636539303536383733653681a9646563699181a474797065a7617070726f7665a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c3a9696e68657269746564900b00d01aecb7d2269c32886a1608416f17443e7f0b966f57f0185cc1096c0962452ac833121808', NULL);
INSERT INTO public.oxy_schema VALUES
	(4);
INSERT INTO public.oxy_threads VALUES
	('931368ea-b5a5-4286-afc1-bc7b726fc0ab', '', 'gathered', 'go', '{}', 1798762786.470176, 1798762786.470176),
	('81582bd8-ae6e-4ea5-b007-700b6ed3f66b', '', 'two_questions', 'go', '{}', 1798762786.5430498, 1798762786.577525),
	('e215df13-df69-4f4d-aa5e-0b385d3b91f9', '', 'two_approvals', 'go', '{}', 1798762786.6113741, 1798762786.6386971),
	('04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', '', 'rejected', 'go', '{}', 1798762786.6717246, 1798762786.7033465),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', '', 'delegating', 'go', '{}', 1798762786.7348564, 1798762786.7348564),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', 'panel', 'Pay 6', '{}', 1798762786.7826133, 1798762786.7826133),
	('ceb98165-d11d-43cf-85fd-4703ba20521f', '', 'input_hook', 'go', '{}', 1798762786.8354397, 1798762786.8354397),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', 'output_hook', 'go', '{}', 1798762786.849395, 1798762786.849395),
	('0862eaa6-731e-4266-a634-1575e383271e', '', 'listening', 'go', '{}', 1798762786.8816254, 1798762787.3029368),
	('ba084e4b-f64e-4829-9fa0-29cbbd6af330', '', 'killed', 'go', '{}', 1798762787.3297992, 1798762787.3297992),
	('3405cc33-fac3-429b-835a-ccf839c0446d', '', 'killed_after_answer', 'go', '{}', 1798762787.3299706, 1798762787.3846536);
INSERT INTO public.oxy_writes VALUES
	('931368ea-b5a5-4286-afc1-bc7b726fc0ab', '', '1f205790-cc0d-68ed-bfff-61c6708a585f', 'fae62fc2-a1b2-b5e6-cfd4-b1a96689db33', 0, '~__pregel_pull, __start__', 'messages', '\x01208e2d01009091c78224a2676fae6765642d717565727921050098670153c95f40543c43a6e4a1f1c540'),
	('931368ea-b5a5-4286-afc1-bc7b726fc0ab', '', '1f205790-cc0d-68ed-bfff-61c6708a585f', 'fae62fc2-a1b2-b5e6-cfd4-b1a96689db33', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('931368ea-b5a5-4286-afc1-bc7b726fc0ab', '', '1f205790-cc10-6f7d-8000-c6d784a819d9', '63529567-aed9-452e-8dbb-159e4ab7c995', -3, '~__pregel_pull, workflow', '__interrupt__', '\x01207b3503005405c7702091c76c2594a9496e746572727570749083a26964d9203665636366316562626461303365643434376163613233383461663839393566af736368656d61c0a5b253656e64207468652072656365697074733f0400ef4b70192517d08c201e891004'),
	('81582bd8-ae6e-4ea5-b007-700b6ed3f66b', '', '1f205790-cc95-6fbf-bfff-171e7c754037', '7f06410b-b508-171f-ba49-79b23f17c9bd', 0, '~__pregel_pull, __start__', 'messages', '\x012093550100b891c78724a2676fb374776f5f696f6e732d71756572792105006c654153c95f40543c43a6e4a1f1c540'),
	('81582bd8-ae6e-4ea5-b007-700b6ed3f66b', '', '1f205790-cc95-6fbf-bfff-171e7c754037', '7f06410b-b508-171f-ba49-79b23f17c9bd', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('81582bd8-ae6e-4ea5-b007-700b6ed3f66b', '', '1f205790-cc98-6790-8000-330707d3c88c', '56c7e177-7457-2618-da86-b8587703492e', -3, '~__pregel_pull, workflow', '__interrupt__', '\x012070dd0200a404c7652091c7612594a9496e746572727570749083a26964d9203565343266363432366266393061313465643333613064366464643164363861af736368656d61c0a5a75365636f6e643f0400ef4b70192517d08c201e891004'),
	('e215df13-df69-4f4d-aa5e-0b385d3b91f9', '', '1f205790-cd30-622f-bfff-9f090b79a1f1', '17c7395a-06ea-d5eb-bbbc-b20230aca6e2', 0, '~__pregel_pull, __start__', 'messages', '\x012093650100e091c78724a2676fb374776f5f617070726f76616c732d7175657279210400a9e40f202a9e2153f2d0f86220'),
	('e215df13-df69-4f4d-aa5e-0b385d3b91f9', '', '1f205790-cd30-622f-bfff-9f090b79a1f1', '17c7395a-06ea-d5eb-bbbc-b20230aca6e2', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('e215df13-df69-4f4d-aa5e-0b385d3b91f9', '', '1f205790-cd32-6525-8000-62ef567cb715', '7faa5932-f907-6701-dbe6-c48d6eddfae4', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120da7d0500a408c7cf2091c7cb2594a9496e746572727570749083a26964d9206463383039623135646234363137643065626634316636313330323738663131af736368656d61c0a582af615f739182a370617981a6616d6f756e7402ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00f24bbc5424dc550e9aa26598420c57392f28a08d772ab88c920b6846108f440802'),
	('04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', '', '1f205790-cdc1-6dae-bfff-7171e9bdb4cf', '67c583e7-cbbe-3fb4-2f87-f41d560cf8d3', 0, '~__pregel_pull, __start__', 'messages', '\x01208e3d0100b891c78224a2676fae72656a65637465642d7175657279210400a9e40f202a9e2153f2d0f86220'),
	('04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', '', '1f205790-cdc1-6dae-bfff-7171e9bdb4cf', '67c583e7-cbbe-3fb4-2f87-f41d560cf8d3', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('04c29ea7-0dfe-4850-bd9c-ebed6e3eb5d4', '', '1f205790-cdc4-6207-8000-e8c958a22b77', 'e1c7d73d-44b6-7b7d-0aa3-e59ab5566dc3', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120da7d0500a408c7cf2091c7cb2594a9496e746572727570749083a26964d9206135626236633832366631616661343662616539663562396339373762396534af736368656d61c0a582af615f739182a370617981a6616d6f756e7403ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00f24bbc5424dc550e9aa26598420c57392f28a08d772ab88c920b6846108f440802'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', '', '1f205790-ce5b-6898-bfff-a7b85c53c6d3', '11d73836-c9c1-01cf-e8ab-63a5cc5febf7', 0, '~__pregel_pull, __start__', 'messages', '\x0120904d0100c891c78424a2676fb064656c65676174696e672d7175657279210400a9e40f202a9e2153f2d0f86220'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', '', '1f205790-ce5b-6898-bfff-a7b85c53c6d3', '11d73836-c9c1-01cf-e8ab-63a5cc5febf7', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce71-6f91-bfff-9b121188b4fd', '782236a6-3825-c2b8-6bec-31e93055deeb', 0, '~__pregel_pull, __start__', 'messages', '\x0120aa1d0200240391c79e24a550617920342665336265663735336361333664396433653136326264373263333563363365322d7175657279210400ac6405382a9e2253f2d0f86220'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce71-6f91-bfff-9b121188b4fd', '782236a6-3825-c2b8-6bec-31e93055deeb', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce73-6c02-8000-d6d6fdcf9dc4', 'b7a35228-ec88-ceb9-7e92-10875f6893a0', 0, '~__pregel_pull, reason', 'messages', '\x01603e00750400340691c8013124327374616d7077686174223a225061792034227d7da674656c6c6572a26964d9203461313566316539353632636630373238643038343764323236353862376566aaa581a477686174a5a26964a9366265376531663331a474797065a9730d00530b027ad5b087b69c45c260aeb32c1c0a30add48ad7d2268335af401e5d218b9a2b48c7370401'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce73-6c02-8000-d6d6fdcf9dc4', 'b7a35228-ec88-ceb9-7e92-10875f6893a0', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205f8d01001402c754a57374616d7081a477686174a55061792034a26964a93662653765316633310400ed133dc489168a11d72311ac'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce89-6933-8001-4cbbf28b53ac', 'c6d360f9-84e7-f6f7-7dbe-a49318d6bba7', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120e67d0300440591c7da24aa5061792034207468656ea57374616d70a26964d92937363663316334372d6335333433356561313939646663386433373761356435343536356231653434ac5f6964a9366265376531663331cd017107005ee4f5abae285042def14a1e00a5e2f1d0200f8d2f0602'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce89-6933-8001-4cbbf28b53ac', 'c6d360f9-84e7-f6f7-7dbe-a49318d6bba7', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce97-6ca4-8002-c5edc5daf0e4', '894eff14-4ce0-6f8e-6b57-3b4ce8eb67a5', 0, '~__pregel_pull, reason', 'messages', '\x016033000d0400b40591c80126242c706179616d6f756e74223a347d7da674656c6c6572a26964d9203165343165383361376438353937623730656435353361326130396666383261aaa3706179a46172677381a604a26964a9656464316261303634730b003d0b12502d5ddd6170c8c2a17a684556bc969a0cfabb0219ba42be3557908e6f0802'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-ce97-6ca4-8002-c5edc5daf0e4', '894eff14-4ce0-6f8e-6b57-3b4ce8eb67a5', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205a5d0100e0c74fa370617981a6616d6f756e7404a26964a96564643162613036340400ec896ee0444bc488c3910841'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', 'workflow:4e89059e-d5ee-f3fd-befe-a418eed81f88|teller:8ae4683f97b95211fab614e131f618f0', '1f205790-cea2-619d-8003-2713b61604b1', '63b7f9e7-c1e1-41b2-95c1-02981f8a77c0', -3, '~__pregel_push, 0000000000, 0000000000', '__interrupt__', '\x0120da7d0500a408c7cf2091c7cb2594a9496e746572727570749083a26964d9203436343462666232306235373733653634313636666335303130376261626461af736368656d61c0a582af615f739182a370617981a6616d6f756e7404ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00f24bbc5424dc550e9aa26598420c57392f28a08d772ab88c920b6846108f440802'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', '1f205790-cecf-6cd6-bfff-6eca8613c6c3', 'ca95c8e9-b584-f5a2-1c84-d7840eca6c84', 0, '~__pregel_pull, __start__', 'branches', '\x0120427d01002402c7372594a94f76657277726974659082a474797065ad5f5f6f5f5fa576616c75658003006d124c8c201a890004'),
	('0eaf25d7-ea47-4883-8b03-644fe7c81562', '', '1f205790-ce5d-65ed-8000-d70f4d23f8c3', '4e89059e-d5ee-f3fd-befe-a418eed81f88', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120da7d0500a408c7cf2091c7cb2594a9496e746572727570749083a26964d9203436343462666232306235373733653634313636666335303130376261626461af736368656d61c0a582af615f739182a370617981a6616d6f756e7404ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00f24bbc5424dc550e9aa26598420c57392f28a08d772ab88c920b6846108f440802'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'audit:b58922ef-b26b-3eba-b2f5-95d9cba98edb', '1f205790-cee6-6aee-bfff-cc981b3b3163', '95a86ce7-f56d-c580-87ab-61de1f296979', 0, '~__pregel_pull, __start__', 'messages', '\x0120aa1d0200240391c79e24a550617920362666353366343738353937326461363430663365623962383034363735626638332d7175657279210400ac6405382a9e2253f2d0f86220'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'audit:b58922ef-b26b-3eba-b2f5-95d9cba98edb', '1f205790-cee6-6aee-bfff-cc981b3b3163', '95a86ce7-f56d-c580-87ab-61de1f296979', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'audit:b58922ef-b26b-3eba-b2f5-95d9cba98edb', '1f205790-cee8-6a13-8000-4efc0ad7c609', '70a37d31-880e-0229-8668-ba1532d84412', 0, '~__pregel_pull, workflow', 'messages', '\x0120ebd50200d40391c7df24aa6175646974207468656ea570616e656ca5a26964d92766353366343738353937326461363430663365623962383034363735626638332d350800ac8a077c85017e17cc43f8ba4ac551302a228f5c8934120108'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-cf1d-678b-8002-10f941a08c23', '7196dc2d-50d9-e186-1160-b6e7fbcb23ae', 0, '~__pregel_pull, reason', 'messages', '\x016033000d0400b40591c80126242c706179616d6f756e74223a367d7da674656c6c6572a26964d9203766323066393031623034373064343838326632626133363735346430373832aaa3706179a46172677381a606a26964a9646562363736363266730b003d0b12502d5ddd6170c8c2a17a684556bc969a0cfabb0219ba42be3557908e6f0802'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-cf1d-678b-8002-10f941a08c23', '7196dc2d-50d9-e186-1160-b6e7fbcb23ae', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205a5d0100e0c74fa370617981a6616d6f756e7406a26964a96465623637363632660400ec896ee0444bc488c3910841'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-cf25-6d64-8003-ba130f623811', 'e8ed6b0b-5cb1-ca8e-6f97-c3bc6795a5d1', -3, '~__pregel_push, 0000000000, 0000000000', '__interrupt__', '\x0120da9d05004409c7cf2091c7cb2594a9496e746572727570749083a26964d9206263666238386238623339643863303565643730386264363039313261333961af736368656d61c0a582af615f739182a46e616d65a3706179a46172677381a6616d6f756e7406ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740900f24bbc5424b0ab5cb8ca2940016dbc53c165945c40338278244210'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', '1f205790-ced5-651d-8000-383bbe1abd8b', '6f243276-a59c-5356-2c14-5762e41dd8ac', -3, '~__pregel_push, 0000000001, 0000000000', '__interrupt__', '\x0120da9d05004409c7cf2091c7cb2594a9496e746572727570749083a26964d9206263666238386238623339643863303565643730386264363039313261333961af736368656d61c0a582af615f739182a46e616d65a3706179a46172677381a6616d6f756e7406ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740900f24bbc5424b0ab5cb8ca2940016dbc53c165945c40338278244210'),
	('turn/input_hook', '', '1f205790-cf49-6b56-8000-26b10f408a39', '8e9abdb2-1ae1-737b-87cd-be94bc03ee85', -3, '~__pregel_pull, call', '__interrupt__', '\x0120792503003405c76e2091c76a2594a9496e746572727570749083a26964d9206536306266376263653837313561653538663062386665313764353863393466af736368656d61c0a5b057686174207368616c6c204920646f3f0400ef4b70192517d08c201e891004'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf73-6329-bfff-5c2223f7759c', '0787b746-406c-462e-6af2-f15af6bee0e0', 0, '~__pregel_pull, __start__', 'messages', '\x0120913d0100a091c78524a2676fb15f686f6f6b2d717565727921050053e64152c91f40543c43a6e4a1f1c540'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf73-6329-bfff-5c2223f7759c', '0787b746-406c-462e-6af2-f15af6bee0e0', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf8d-67da-8002-daccfcaa9e7c', '0cbc07c7-ea21-827d-86a1-8d701a854574', 0, '~__pregel_pull, reason', 'messages', '\x0120edad0200840391c7e124a7676f207468656eab5f686f6f6ba26964d9203763646330366462396135633864646230343938626563333964313337383836350800b08a07ea5718cf93034dc5d123f3c0182aa2885c8939122108'),
	('turn/output_hook', '', '1f205790-cf6e-65aa-8000-f05ad0372063', '6f33bab5-b736-a6cc-2afc-07aafe3d08b4', -3, '~__pregel_pull, call', '__interrupt__', '\x012073f50200d404c7682091c7642594a9496e746572727570749083a26964d9206536633831303566386633623239653138643532376634316261376161646663af736368656d61c0a5aa57686f207369676e733f0400ef4b70192517d08c201e891004'),
	('0862eaa6-731e-4266-a634-1575e383271e', '', '1f205790-cfb9-6821-bfff-2f3884711166', '72b3d3e7-d934-b10e-2f12-1777e9f92ee3', 0, '~__pregel_pull, __start__', 'messages', '\x01208f450100c091c78324a2676faf6c697374656e696e672d7175657279210400a9e40f202a9e2153f2d0f86220'),
	('0862eaa6-731e-4266-a634-1575e383271e', '', '1f205790-cfb9-6821-bfff-2f3884711166', '72b3d3e7-d934-b10e-2f12-1777e9f92ee3', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('0862eaa6-731e-4266-a634-1575e383271e', '', '1f205790-cfbb-6170-8000-80de4e1e08b0', '31e32440-9cdc-c19f-2a90-c250e56c0ca4', -3, '~__pregel_pull, workflow', '__interrupt__', '\x01208a8d0300d405c77f2091c77b2594a9496e746572727570749083a26964d9203832633366386337376165343732653230666264303532626334313235393936af736368656d61c0a582a474797065a8666565646261636baa5f6964a7636f756e74657205006848aef7d5b88c92356846108f440802'),
	('ba084e4b-f64e-4829-9fa0-29cbbd6af330', '', '1f205790-d408-6d5b-bfff-b701bcf10c0b', 'f96a5672-aa55-cb77-5468-d357993a29d0', 0, '~__pregel_pull, __start__', 'messages', '\x01208c2d0100a891c78024a2676fac6b696c6c65642d7175657279210400a9e40f202a9e2153f2d0f86220'),
	('ba084e4b-f64e-4829-9fa0-29cbbd6af330', '', '1f205790-d408-6d5b-bfff-b701bcf10c0b', 'f96a5672-aa55-cb77-5468-d357993a29d0', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', '1f205790-cecf-6cd6-bfff-6eca8613c6c3', 'ca95c8e9-b584-f5a2-1c84-d7840eca6c84', 1, '~__pregel_pull, __start__', 'messages', '\x01208e3d0100b891c78224a55061792036ab70616e656c2d7175657279210400ace40f382a9e2253f2d0f86220'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', '1f205790-cecf-6cd6-bfff-6eca8613c6c3', 'ca95c8e9-b584-f5a2-1c84-d7840eca6c84', 2, '~__pregel_pull, __start__', '__pregel_tasks', '\x6d73677061636b3ac7280193af6c616e6767726170682e7479706573a453656e6492a5617564697481a86d6573736167657390'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', '1f205790-cecf-6cd6-bfff-6eca8613c6c3', 'ca95c8e9-b584-f5a2-1c84-d7840eca6c84', 3, '~__pregel_pull, __start__', '__pregel_tasks', '\x6d73677061636b3ac7290193af6c616e6767726170682e7479706573a453656e6492a674656c6c657281a86d6573736167657390'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-ceed-673c-bfff-7f7a073922d5', '2ebda9fe-eb16-2df0-c725-81f518640cfd', 0, '~__pregel_pull, __start__', 'messages', '\x0120aa1d0200240391c79e24a550617920362636306434306535666165326439363435373533333965363031626166386363662d7175657279210400ac6405382a9e2253f2d0f86220'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-ceed-673c-bfff-7f7a073922d5', '2ebda9fe-eb16-2df0-c725-81f518640cfd', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-ceee-694f-8000-ec695cbc099a', 'a872218f-14aa-0a6b-9eb1-9972415f2c01', 0, '~__pregel_pull, reason', 'messages', '\x01603e00450400d40591c8013124327374616d7077686174223a225061792036227d7da674656c6c6572a26964d9206466623337626665363761323233333562653866633534313536363133643232aaa581a477686174a5a26964a9663133386538323961730d00530b12a82dfdf7d08cb30818cc7596854301a6955af15ada64b0e615c8a32b64517305e9f88620'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-ceee-694f-8000-ec695cbc099a', 'a872218f-14aa-0a6b-9eb1-9972415f2c01', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205f8d01001402c754a57374616d7081a477686174a55061792036a26964a96631333865383239610400ed133dc489168a11d72311ac'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', '1f205790-ced5-651d-8000-383bbe1abd8b', 'b58922ef-b26b-3eba-b2f5-95d9cba98edb', 0, '~__pregel_push, 0000000000, 0000000000', 'branches', '\x6d73677061636b3a81a5617564697483a474657874aa6175646974207468656ea56572726f72c0a5747269656400'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', '', '1f205790-ced5-651d-8000-383bbe1abd8b', 'b58922ef-b26b-3eba-b2f5-95d9cba98edb', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:merge', '\x6e756c6c3a'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-cf0d-6f5f-8001-fd84305641b0', 'ea982530-c616-6ffe-3a1f-5ae000624605', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120e67d0300440591c7da24aa5061792036207468656ea57374616d70a26964d92961353338616666642d3834626464396330386538366338313563356334656634616433373837353766ac5f6964a9663133386538323961cd017107005ee4f5abae285042def14a1e00a5e2f1d0200f8d2f0602'),
	('1d1523b6-ef23-468b-a4ba-0bfceff6a30e', 'teller:6f243276-a59c-5356-2c14-5762e41dd8ac', '1f205790-cf0d-6f5f-8001-fd84305641b0', 'ea982530-c616-6ffe-3a1f-5ae000624605', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf74-643d-8000-778f9b1fed73', '5c566961-21f1-e0f1-3894-9bd65f8844e8', 0, '~__pregel_pull, reason', 'messages', '\x01603d003d0400b40591c80130242f7374616d7077686174223a22676f227d7dab5f686f6f6ba26964d9203666663963643761653465316539393839316465663437326538343161366439aaa581a477686174a2676fa26964a9383133656132363938730d00510b12a02dba3d4b0384110eb37098c0b4a267c6725610e09a0ca6bc0251ba42663557d08f6fb002'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf74-643d-8000-778f9b1fed73', '5c566961-21f1-e0f1-3894-9bd65f8844e8', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205c6d0100f0c751a57374616d7081a477686174a2676fa26964a93831336561323639380400f0896ee2445bc488c3910841'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf80-62d5-8001-f9ad3a36ba7c', '5baccaa7-7d55-58fb-a4af-f50333e49387', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120e3650300140591c7d724a7676f207468656ea57374616d70a26964d92930313464663463322d6230363831616334326231373635353836616337633834346335616630343539ac5f6964a9383133656132363938cd017107005be4f54bae282042dec14a1e80a3e2e1d0200f8d2f0602'),
	('e59a450f-b57d-4dbf-a67c-9c500cf5c81d', '', '1f205790-cf80-62d5-8001-f9ad3a36ba7c', '5baccaa7-7d55-58fb-a4af-f50333e49387', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('3405cc33-fac3-429b-835a-ccf839c0446d', '', '1f205790-d41d-6693-bfff-5f5157453eaf', 'dcbf3477-5f46-00ed-5271-ad8f9d66b734', 0, '~__pregel_pull, __start__', 'messages', '\x0120997d0100e091c78d24a2676fb96b696c6c65645f61667465725f2d7175657279210500c78283a6923f80a878864cc943e38b81'),
	('3405cc33-fac3-429b-835a-ccf839c0446d', '', '1f205790-d41d-6693-bfff-5f5157453eaf', 'dcbf3477-5f46-00ed-5271-ad8f9d66b734', 1, '~__pregel_pull, __start__', 'branch:to:workflow', '\x6e756c6c3a'),
	('3405cc33-fac3-429b-835a-ccf839c0446d', '', '1f205790-d41e-6a8f-8000-43148d45a9bd', 'dfb7cfc0-9590-d400-5b8a-4914db703ac1', -3, '~__pregel_pull, workflow', '__interrupt__', '\x0120da7d0500a408c7cf2091c7cb2594a9496e746572727570749083a26964d9206531666462343933333862396430643061613835626365393035363837336536af736368656d61c0a582af615f739182a370617981a6616d6f756e7405ae7265766965775f636f6e666967739182abb1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00f24bbc5424dc550e9aa26598420c57392f28a08d772ab88c920b6846108f440802');
INSERT INTO public.procrastinate_events VALUES
	(27, 14, 'deferred', '2027-01-01 00:19:47.330232+00'),
	(29, 14, 'started', '2027-01-01 00:19:47.336021+00'),
	(33, 17, 'deferred', '2027-01-01 00:19:47.384949+00'),
	(34, 17, 'started', '2027-01-01 00:19:47.388906+00');
INSERT INTO public.procrastinate_jobs VALUES
	(14, 'app', 'oxygraph.run', 2147483647, 'ba084e4b-f64e-4829-9fa0-29cbbd6af330', 'killed', '{"owner": ""}', 'doing', NULL, 0, false, 1),
	(17, 'app', 'oxygraph.run', 2147483646, '3405cc33-fac3-429b-835a-ccf839c0446d', 'a4117125-aa6d-4f1a-a243-d679909c9622', '{"owner": ""}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES
	(1, '2027-01-01 00:19:46.459989+00');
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
CREATE INDEX oxy_jobs_by_owner ON public.procrastinate_jobs USING btree (split_part((queue_name)::text, '@'::text, 1), ((args ->> 'owner'::text)), priority) WHERE ((task_name)::text = 'oxygraph.run'::text);
CREATE INDEX oxy_jobs_by_round ON public.procrastinate_jobs USING btree (split_part((queue_name)::text, '@'::text, 1), status, priority) WHERE ((task_name)::text = 'oxygraph.run'::text);
CREATE INDEX oxy_jobs_by_run ON public.procrastinate_jobs USING btree (queueing_lock);
CREATE INDEX oxy_jobs_by_thread ON public.procrastinate_jobs USING btree (lock);
CREATE INDEX oxy_runs_active ON public.oxy_runs USING btree (thread_id) WHERE (state < 3);
CREATE INDEX oxy_runs_active_by_owner ON public.oxy_runs USING btree (owner) WHERE (state < 3);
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
