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
	('d50a218f7f5e16fcc8d68a5e1f0e1984', 'first', '1b98905f5f61be5be7ea464cc8fb6f89', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798526421.1472123, 1798526421.148825, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e596f752063616e2063616c6c20746865736520746f6f6c733a5c6e5c6e546f6f6c3a20636c65726b5c6e4465736372697074696f6e3a20576f726b7320746865206465736b2e5c6e417267756d656e74733a207b5c2271756572795c223a20616e797d5c6e2d2071756572793a20546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f20697420287265717569726564295c6e5c6e546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a5c6e5b7b5c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c27732066756c6c206e616d655c222c205c22617267756d656e74735c223a207b5c22617267756d656e745c223a205c2276616c75655c227d7d5d5c6e46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e5c6e4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e745c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136362c226f75747075745f746f6b656e73223a31342c22746f74616c5f746f6b656e73223a3138307d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9367b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca6ad6f75747075745f746f6b656e730eac746f74616c5f746f6b656e73ccb4ad66696e6973685f726561736f6ea473746f70', NULL),
	('da6289f7d9b3c009420317e260a17478', 'first', 'e849434277410095bd4b37357482b3a1', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798526421.18679, 1798526421.1875093, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e596f752063616e2063616c6c20746865736520746f6f6c733a5c6e5c6e546f6f6c3a20636f756e745c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b7d5c6e5c6e546f6f6c3a206c656e645c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b7d5c6e5c6e546f6f6c3a207368656c76655c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b7d5c6e5c6e546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a5c6e5b7b5c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c27732066756c6c206e616d655c222c205c22617267756d656e74735c223a207b5c22617267756d656e745c223a205c2276616c75655c227d7d5d5c6e46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e5c6e4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136332c226f75747075745f746f6b656e73223a31302c22746f74616c5f746f6b656e73223a3137337d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9247b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca3ad6f75747075745f746f6b656e730aac746f74616c5f746f6b656e73ccadad66696e6973685f726561736f6ea473746f70', NULL),
	('d24e58e599dbc05744b00249097afa3d', 'first', 'ad25ebc624dee4aa53789b035fc38e85', '6f1384d5a22b939f051f6fab4356a2fa', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798526421.1922138, 1798526421.1929598, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('654728454bac4e1c9e1a2578278fd257', 'first', 'a3de2f71bbf7cb0e2f67a761cea1ecc8', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798526421.1982226, 1798526421.1987011, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22546f6f6c205b636f756e745d20657865637574696f6e20726573756c743a2031227d5d7d2c2262617365223a226538343934333432373734313030393562643462333733353734383262336131222c22736861726564223a7b226d65737361676573223a327d7d', '\x7b226f7574707574223a2231222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3138302c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3138317d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726182a5757361676583ac696e7075745f746f6b656e73ccb4ad6f75747075745f746f6b656e7301ac746f74616c5f746f6b656e73ccb5ad66696e6973685f726561736f6ea473746f70', NULL),
	('6f1384d5a22b939f051f6fab4356a2fa', 'first', '6be9ae2b45221316e2426910bb1e8b13', '20b70cf9efafd877a0b9d5c0b5529692', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 3, 1798526421.183184, 1798526421.2024212, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7d', '\x7b226f7574707574223a2231222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', NULL),
	('c24cb012c8c6aa964d07ec9c959c7bb1', 'first', '26916afeecc1a4fe6b6f7fa6f95052e0', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798526421.2057824, 1798526421.206257, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e745c227d7d227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22546f6f6c205b636c65726b5d20657865637574696f6e20726573756c743a2031227d5d7d2c2262617365223a223162393839303566356636316265356265376561343634636338666236663839222c22736861726564223a7b226d65737361676573223a327d7d', '\x7b226f7574707574223a2231222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3138382c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3138397d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726182a5757361676583ac696e7075745f746f6b656e73ccbcad6f75747075745f746f6b656e7301ac746f74616c5f746f6b656e73ccbdad66696e6973685f726561736f6ea473746f70', NULL),
	('20b70cf9efafd877a0b9d5c0b5529692', 'first', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798526421.1401215, 1798526421.2095118, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74227d7d', '\x7b226f7574707574223a2231222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', NULL),
	('0d5dd5c01d77d0a7c23236f6f45184f1', 'second', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798526421.2407417, 1798526421.2527769, '\x7b22617267756d656e7473223a7b227175657279223a22526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d222c226174746163686d656e7473223a5b2275706c6f61643a633661383433343566336535313831362f6c6973742e747874225d7d7d', '\x7b226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a633661383433343566336535313831362f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9da596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561640a0a5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d0a0a3c66696c65206e616d653d2275706c6f61643a633661383433343566336535313831362f6c6973742e747874223e0a54776f2061746c617365730a3c2f66696c653ea5657874726180', NULL),
	('c16ec863ca3b97cf32092a6637fd27b1', 'paused', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 5, 1798526421.268025, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74206c656e64227d7d', NULL, NULL, NULL),
	('46a55ca0476415817863e9d8d0a849ff', 'second', '1b98905f5f61be5be7ea464cc8fb6f89', '0d5dd5c01d77d0a7c23236f6f45184f1', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798526421.247211, 1798526421.2490008, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e596f752063616e2063616c6c20746865736520746f6f6c733a5c6e5c6e546f6f6c3a20636c65726b5c6e4465736372697074696f6e3a20576f726b7320746865206465736b2e5c6e417267756d656e74733a207b5c2271756572795c223a20616e797d5c6e2d2071756572793a20546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f20697420287265717569726564295c6e5c6e546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a5c6e5b7b5c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c27732066756c6c206e616d655c222c205c22617267756d656e74735c223a207b5c22617267756d656e745c223a205c2276616c75655c227d7d5d5c6e46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e5c6e4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74227d2c7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a2231227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d227d5d7d7d', '\x7b226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a633661383433343566336535313831362f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3139362c226f75747075745f746f6b656e73223a35352c22746f74616c5f746f6b656e73223a3235317d2c2266696e6973685f726561736f6e223a2273746f70222c2266696c6573223a7b2275706c6f61643a633661383433343566336535313831362f6c6973742e747874223a7b7d7d7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9da596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561640a0a5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d0a0a3c66696c65206e616d653d2275706c6f61643a633661383433343566336535313831362f6c6973742e747874223e0a54776f2061746c617365730a3c2f66696c653ea5657874726183a5757361676583ac696e7075745f746f6b656e73ccc4ad6f75747075745f746f6b656e7337ac746f74616c5f746f6b656e73ccfbad66696e6973685f726561736f6ea473746f70a566696c657381d92075706c6f61643a633661383433343566336535313831362f6c6973742e74787480', NULL),
	('501436748ee48555edf2dd1d0d5d00b4', 'paused', 'ad25ebc624dee4aa53789b035fc38e85', '0773d56467b77983e5a9eda13022a87c', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798526421.2857397, 1798526421.286599, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('f80c7ed3f0c02ee67d2d03a55d069428', 'paused', 'bf06b116b0f9dc5b6f17ea563e9944e9', '0773d56467b77983e5a9eda13022a87c', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c226c656e64225d', 1, 5, 1798526421.2867444, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('4cbfc117a1c49d2b92fb42b7ea073e6b', 'crashed', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 2, 1798526421.3758192, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74207368656c7665227d7d', NULL, NULL, NULL),
	('5be7bb158481aa9768542fd91971cdf5', 'crashed', '1b98905f5f61be5be7ea464cc8fb6f89', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798526421.3788493, 1798526421.3799043, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a2242652071756965742e5c6e5c6e596f752063616e2063616c6c20746865736520746f6f6c733a5c6e5c6e546f6f6c3a20636c65726b5c6e4465736372697074696f6e3a20576f726b7320746865206465736b2e5c6e417267756d656e74733a207b5c2271756572795c223a20616e797d5c6e2d2071756572793a20546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f20697420287265717569726564295c6e5c6e546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a5c6e5b7b5c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c27732066756c6c206e616d655c222c205c22617267756d656e74735c223a207b5c22617267756d656e745c223a205c2276616c75655c227d7d5d5c6e46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e5c6e4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74207368656c7665227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74207368656c76655c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3135312c226f75747075745f746f6b656e73223a31362c22746f74616c5f746f6b656e73223a3136377d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d93d7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cc97ad6f75747075745f746f6b656e7310ac746f74616c5f746f6b656e73cca7ad66696e6973685f726561736f6ea473746f70', NULL),
	('4ee979322f798c674695eab8adc1fdd0', 'crashed', '6be9ae2b45221316e2426910bb1e8b13', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 2, 1798526421.3829505, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7d', NULL, NULL, NULL),
	('0c426b45fcbbf3ec8461f8019bc0f1ed', 'crashed', 'e849434277410095bd4b37357482b3a1', '4ee979322f798c674695eab8adc1fdd0', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798526421.3850687, 1798526421.3856587, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e596f752063616e2063616c6c20746865736520746f6f6c733a5c6e5c6e546f6f6c3a20636f756e745c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b7d5c6e5c6e546f6f6c3a206c656e645c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b7d5c6e5c6e546f6f6c3a207368656c76655c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b7d5c6e5c6e546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a5c6e5b7b5c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c27732066756c6c206e616d655c222c205c22617267756d656e74735c223a207b5c22617267756d656e745c223a205c2276616c75655c227d7d5d5c6e46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e5c6e4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74207368656c7665227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c227368656c76655c222c5c22617267756d656e74735c223a7b7d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136342c226f75747075745f746f6b656e73223a31392c22746f74616c5f746f6b656e73223a3138337d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d94a7b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a227368656c7665222c22617267756d656e7473223a7b7d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca4ad6f75747075745f746f6b656e7313ac746f74616c5f746f6b656e73ccb7ad66696e6973685f726561736f6ea473746f70', NULL),
	('444e88fcbe23e78644d2057f8659cb95', 'paused', '1b98905f5f61be5be7ea464cc8fb6f89', 'c16ec863ca3b97cf32092a6637fd27b1', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798526421.2719378, 1798526421.2731628, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e596f752063616e2063616c6c20746865736520746f6f6c733a5c6e5c6e546f6f6c3a20636c65726b5c6e4465736372697074696f6e3a20576f726b7320746865206465736b2e5c6e417267756d656e74733a207b5c2271756572795c223a20616e797d5c6e2d2071756572793a20546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f20697420287265717569726564295c6e5c6e546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a5c6e5b7b5c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c27732066756c6c206e616d655c222c205c22617267756d656e74735c223a207b5c22617267756d656e745c223a205c2276616c75655c227d7d5d5c6e46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e5c6e4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74206c656e64227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74206c656e645c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136372c226f75747075745f746f6b656e73223a31352c22746f74616c5f746f6b656e73223a3138327d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d93b7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca7ad6f75747075745f746f6b656e730fac746f74616c5f746f6b656e73ccb6ad66696e6973685f726561736f6ea473746f70', NULL),
	('6b053c0d50abbd66688b1fd8a964e472', 'paused', 'e849434277410095bd4b37357482b3a1', '0773d56467b77983e5a9eda13022a87c', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798526421.2806804, 1798526421.2813478, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e596f752063616e2063616c6c20746865736520746f6f6c733a5c6e5c6e546f6f6c3a20636f756e745c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b7d5c6e5c6e546f6f6c3a206c656e645c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b7d5c6e5c6e546f6f6c3a207368656c76655c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b7d5c6e5c6e546f2063616c6c20746f6f6c732c207265706c792077697468206f6e6c792061204a534f4e206c6973742c2077697468206f6e65206974656d20666f7220656163682063616c6c2074686174207468652072657175657374206e656564733a5c6e5b7b5c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c27732066756c6c206e616d655c222c205c22617267756d656e74735c223a207b5c22617267756d656e745c223a205c2276616c75655c227d7d5d5c6e46696c6c20696e20657665727920617267756d656e742074686174207468652072657175657374207361797320736f6d657468696e672061626f75742e20446f206e6f74206578706c61696e2c20616e6420646f206e6f7420776f726b206f7574206120746f6f6c277320726573756c7420796f757273656c663a20697420636f6d657320696e20746865206e657874206d6573736167652e5c6e4966206e6f6e65206f662074686520746f6f6c7320666974732074686520726571756573742c206f7220796f7520686176652074686520726573756c74732c20616e7377657220696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74206c656e64227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c226c656e645c222c5c22617267756d656e74735c223a7b7d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136342c226f75747075745f746f6b656e73223a31392c22746f74616c5f746f6b656e73223a3138337d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9487b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a226c656e64222c22617267756d656e7473223a7b7d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca4ad6f75747075745f746f6b656e7313ac746f74616c5f746f6b656e73ccb7ad66696e6973685f726561736f6ea473746f70', NULL),
	('0773d56467b77983e5a9eda13022a87c', 'paused', '6be9ae2b45221316e2426910bb1e8b13', 'c16ec863ca3b97cf32092a6637fd27b1', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 5, 1798526421.2778704, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7d', NULL, NULL, NULL),
	('4b19320d077c941e5515c00ebfe78476', 'crashed', 'ad25ebc624dee4aa53789b035fc38e85', '4ee979322f798c674695eab8adc1fdd0', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798526421.390785, 1798526421.3915243, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('6e427b64eaa373cca813c3fd2c90c7e7', 'crashed', '82045a5232c30d4d835b8fc5e6bce65a', '4ee979322f798c674695eab8adc1fdd0', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c227368656c7665225d', 1, 2, 1798526421.391637, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL);
INSERT INTO public.oxy_checkpoints VALUES
	('visit', '', '1f20352b-804e-6ff7-bfff-535854058900', NULL, '|__start__|', '\x6d73677061636b3a86a6736f75726365a5696e707574a473746570ffa7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920001a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3134333934372b30303a3030a26964d92431663230333532622d383034652d366666372d626666662d353335383534303538393030ae6368616e6e656c5f76616c75657381a95f5f73746172745f5f81a86d6573736167657391c79e0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74ae636c65726b20646f20636f756e74b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ab66697273742d7175657279b36d6f64656c5f76616c69646174655f6a736f6eb06368616e6e656c5f76657273696f6e7381a95f5f73746172745f5f01ad76657273696f6e735f7365656e81a95f5f696e7075745f5f80b0757064617465645f6368616e6e656c7391a95f5f73746172745f5f'),
	('visit', '', '1f20352b-8054-653e-8000-a4cc25c61ab3', '1f20352b-804e-6ff7-bfff-535854058900', '|branch:to:reason|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657000a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920102a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3134363133312b30303a3030a26964d92431663230333532622d383035342d363533652d383030302d613463633235633631616233ae6368616e6e656c5f76616c75657381b06272616e63683a746f3a726561736f6ec0b06368616e6e656c5f76657273696f6e7383a95f5f73746172745f5f02a86d6573736167657302b06272616e63683a746f3a726561736f6e02ad76657273696f6e735f7365656e82a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01b0757064617465645f6368616e6e656c7392b06272616e63683a746f3a726561736f6ea86d65737361676573'),
	('visit', '', '1f20352b-80ac-62f1-8001-0006d02bc9ed', '1f20352b-8054-653e-8000-a4cc25c61ab3', '|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657001a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920203a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3138323131302b30303a3030a26964d92431663230333532622d383061632d363266312d383030312d303030366430326263396564ae6368616e6e656c5f76616c75657381ae5f5f70726567656c5f7461736b7391c75a0193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279a8646f20636f756e74a26964a9373038313365623731a474797065a9746f6f6c5f63616c6cb06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657303b06272616e63683a746f3a726561736f6e03ae5f5f70726567656c5f7461736b7303ad76657273696f6e735f7365656e83a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e02b0757064617465645f6368616e6e656c7392ae5f5f70726567656c5f7461736b73a86d65737361676573'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80b4-60f0-bfff-b43da1862c5e', NULL, '|__start__|', '\x6d73677061636b3a86a6736f75726365a5696e707574a473746570ffa7706172656e747381a0d92431663230333532622d383061632d363266312d383030312d303030366430326263396564bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920001a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3138353334352b30303a3030a26964d92431663230333532622d383062342d363066302d626666662d623433646131383632633565ae6368616e6e656c5f76616c75657381a95f5f73746172745f5f81a86d6573736167657391c7b40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a8646f20636f756e74b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92636663133383464356132326239333966303531663666616234333536613266612d7175657279b36d6f64656c5f76616c69646174655f6a736f6eb06368616e6e656c5f76657273696f6e7381a95f5f73746172745f5f01ad76657273696f6e735f7365656e81a95f5f696e7075745f5f80b0757064617465645f6368616e6e656c7391a95f5f73746172745f5f'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80b5-6518-8000-d44a92deb501', '1f20352b-80b4-60f0-bfff-b43da1862c5e', '|branch:to:reason|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657000a7706172656e747381a0d92431663230333532622d383061632d363266312d383030312d303030366430326263396564bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920102a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3138353836322b30303a3030a26964d92431663230333532622d383062352d363531382d383030302d643434613932646562353031ae6368616e6e656c5f76616c75657381b06272616e63683a746f3a726561736f6ec0b06368616e6e656c5f76657273696f6e7383a95f5f73746172745f5f02a86d6573736167657302b06272616e63683a746f3a726561736f6e02ad76657273696f6e735f7365656e82a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01b0757064617465645f6368616e6e656c7392b06272616e63683a746f3a726561736f6ea86d65737361676573'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80c3-61df-8001-636193b2ba47', '1f20352b-80b5-6518-8000-d44a92deb501', '|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657001a7706172656e747381a0d92431663230333532622d383061632d363266312d383030312d303030366430326263396564bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920203a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3139313530392b30303a3030a26964d92431663230333532622d383063332d363164662d383030312d363336313933623262613437ae6368616e6e656c5f76616c75657381ae5f5f70726567656c5f7461736b7391c7490193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964a9666637393335613632a474797065a9746f6f6c5f63616c6cb06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657303b06272616e63683a746f3a726561736f6e03ae5f5f70726567656c5f7461736b7303ad76657273696f6e735f7365656e83a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e02b0757064617465645f6368616e6e656c7392ae5f5f70726567656c5f7461736b73a86d65737361676573'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80d1-647a-8002-6dc471d1def2', '1f20352b-80c3-61df-8001-636193b2ba47', '|__pregel_tasks|branch:to:reason|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657002a7706172656e747381a0d92431663230333532622d383061632d363266312d383030312d303030366430326263396564bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920304a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3139373330392b30303a3030a26964d92431663230333532622d383064312d363437612d383030322d366463343731643164656632ae6368616e6e656c5f76616c75657382ae5f5f70726567656c5f7461736b7390b06272616e63683a746f3a726561736f6ec0b06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657304b06272616e63683a746f3a726561736f6e04ae5f5f70726567656c5f7461736b7304ad76657273696f6e735f7365656e84a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e02a361637480b0757064617465645f6368616e6e656c7392b06272616e63683a746f3a726561736f6ea86d65737361676573'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80dc-610b-8003-ce4814a8e9eb', '1f20352b-80d1-647a-8002-6dc471d1def2', '|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657003a7706172656e747381a0d92431663230333532622d383061632d363266312d383030312d303030366430326263396564bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920405a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3230313732342b30303a3030a26964d92431663230333532622d383064632d363130622d383030332d636534383134613865396562ae6368616e6e656c5f76616c75657381ae5f5f70726567656c5f7461736b7390b06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657305b06272616e63683a746f3a726561736f6e05ae5f5f70726567656c5f7461736b7304ad76657273696f6e735f7365656e84a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e04a361637480b0757064617465645f6368616e6e656c7391a86d65737361676573'),
	('visit', '', '1f20352b-80e4-609c-8002-1882ad12e192', '1f20352b-80ac-62f1-8001-0006d02bc9ed', '|__pregel_tasks|branch:to:reason|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657002a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920304a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3230343939322b30303a3030a26964d92431663230333532622d383065342d363039632d383030322d313838326164313265313932ae6368616e6e656c5f76616c75657382ae5f5f70726567656c5f7461736b7390b06272616e63683a746f3a726561736f6ec0b06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657304b06272616e63683a746f3a726561736f6e04ae5f5f70726567656c5f7461736b7304ad76657273696f6e735f7365656e84a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e02a5636c65726b80b0757064617465645f6368616e6e656c7392b06272616e63683a746f3a726561736f6ea86d65737361676573'),
	('visit', '', '1f20352b-80ed-692e-8003-54f19a7c74e2', '1f20352b-80e4-609c-8002-1882ad12e192', '|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657003a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920405a874726163655f6964a56669727374a672756e5f6964a56669727374', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3230383839392b30303a3030a26964d92431663230333532622d383065642d363932652d383030332d353466313961376337346532ae6368616e6e656c5f76616c75657381ae5f5f70726567656c5f7461736b7390b06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657305b06272616e63683a746f3a726561736f6e05ae5f5f70726567656c5f7461736b7304ad76657273696f6e735f7365656e84a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e04a5636c65726b80b0757064617465645f6368616e6e656c7391a86d65737361676573'),
	('turn/first', '', '1f20352b-80f4-6a3c-bffe-6f5bc57daba6', NULL, '|kept|', '\x6d73677061636b3a82a6736f75726365a6757064617465a47374657000', '\x6d73677061636b3a88a17602a26964d92431663230333532622d383066342d366133632d626666652d366635626335376461626136a27473d920323032362d31322d32395430363a34303a32312e3231313832342b30303a3030ae6368616e6e656c5f76616c75657381a46b65707482aa67726f75705f6461746181a5636f756e7401a66d656d6f727981aa686561640a636c65726b919282a4726f6c65a475736572a7636f6e74656e74a8646f20636f756e7482a4726f6c65a9617373697374616e74a7636f6e74656e74a131b06368616e6e656c5f76657273696f6e7381a46b65707401ad76657273696f6e735f7365656e80ad70656e64696e675f73656e647390b0757064617465645f6368616e6e656c73c0'),
	('visit', '', '1f20352b-8147-6834-8004-60c8e07d676c', '1f20352b-80ed-692e-8003-54f19a7c74e2', '|__start__|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a5696e707574a47374657004a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920406a874726163655f6964a67365636f6e64a672756e5f6964a67365636f6e64', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3234353733322b30303a3030a26964d92431663230333532622d383134372d363833342d383030342d363063386530376436373663ae6368616e6e656c5f76616c75657382a95f5f73746172745f5f81a86d6573736167657391c7c40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d932526561640a0a5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745db16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac7365636f6e642d7175657279b36d6f64656c5f76616c69646174655f6a736f6eae5f5f70726567656c5f7461736b7390b06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f06a86d6573736167657305b06272616e63683a746f3a726561736f6e05ae5f5f70726567656c5f7461736b7304ad76657273696f6e735f7365656e84a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e04a5636c65726b80b0757064617465645f6368616e6e656c7391a95f5f73746172745f5f'),
	('visit', '', '1f20352b-8148-6c07-8005-caef651abafb', '1f20352b-8147-6834-8004-60c8e07d676c', '|__pregel_tasks|branch:to:reason|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657005a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920507a874726163655f6964a67365636f6e64a672756e5f6964a67365636f6e64', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3234363234342b30303a3030a26964d92431663230333532622d383134382d366330372d383030352d636165663635316162616662ae6368616e6e656c5f76616c75657382ae5f5f70726567656c5f7461736b7390b06272616e63683a746f3a726561736f6ec0b06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f07a86d6573736167657307b06272616e63683a746f3a726561736f6e07ae5f5f70726567656c5f7461736b7304ad76657273696f6e735f7365656e84a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f06a6726561736f6e81b06272616e63683a746f3a726561736f6e04a5636c65726b80b0757064617465645f6368616e6e656c7392b06272616e63683a746f3a726561736f6ea86d65737361676573'),
	('visit', '', '1f20352b-8156-6dcd-8006-7cd87b17649e', '1f20352b-8148-6c07-8005-caef651abafb', '|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657006a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920608a874726163655f6964a67365636f6e64a672756e5f6964a67365636f6e64', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3235323032302b30303a3030a26964d92431663230333532622d383135362d366463642d383030362d376364383762313736343965ae6368616e6e656c5f76616c75657381ae5f5f70726567656c5f7461736b7390b06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f07a86d6573736167657308b06272616e63683a746f3a726561736f6e08ae5f5f70726567656c5f7461736b7304ad76657273696f6e735f7365656e84a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f06a6726561736f6e81b06272616e63683a746f3a726561736f6e07a5636c65726b80b0757064617465645f6368616e6e656c7391a86d65737361676573'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', '', '1f20352b-8183-6764-bfff-f429e5cc1a7b', NULL, '|__start__|', '\x6d73677061636b3a86a6736f75726365a5696e707574a473746570ffa7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920001a874726163655f6964a6706175736564a672756e5f6964a6706175736564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3237303239372b30303a3030a26964d92431663230333532622d383138332d363736342d626666662d663432396535636331613762ae6368616e6e656c5f76616c75657381a95f5f73746172745f5f81a86d6573736167657391c7a40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b3636c65726b20646f20636f756e74206c656e64b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac7061757365642d7175657279b36d6f64656c5f76616c69646174655f6a736f6eb06368616e6e656c5f76657273696f6e7381a95f5f73746172745f5f01ad76657273696f6e735f7365656e81a95f5f696e7075745f5f80b0757064617465645f6368616e6e656c7391a95f5f73746172745f5f'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', '', '1f20352b-8184-6913-8000-03a450578f13', '1f20352b-8183-6764-bfff-f429e5cc1a7b', '|branch:to:reason|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657000a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920102a874726163655f6964a6706175736564a672756e5f6964a6706175736564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3237303735302b30303a3030a26964d92431663230333532622d383138342d363931332d383030302d303361343530353738663133ae6368616e6e656c5f76616c75657381b06272616e63683a746f3a726561736f6ec0b06368616e6e656c5f76657273696f6e7383a95f5f73746172745f5f02a86d6573736167657302b06272616e63683a746f3a726561736f6e02ad76657273696f6e735f7365656e82a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01b0757064617465645f6368616e6e656c7392b06272616e63683a746f3a726561736f6ea86d65737361676573'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', '', '1f20352b-8194-6522-8001-83b6a7ff9c10', '1f20352b-8184-6913-8000-03a450578f13', '|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657001a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920203a874726163655f6964a6706175736564a672756e5f6964a6706175736564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3237373139332b30303a3030a26964d92431663230333532622d383139342d363532322d383030312d383362366137666639633130ae6368616e6e656c5f76616c75657381ae5f5f70726567656c5f7461736b7391c75f0193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279ad646f20636f756e74206c656e64a26964a9373930353338336431a474797065a9746f6f6c5f63616c6cb06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657303b06272616e63683a746f3a726561736f6e03ae5f5f70726567656c5f7461736b7303ad76657273696f6e735f7365656e83a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e02b0757064617465645f6368616e6e656c7392ae5f5f70726567656c5f7461736b73a86d65737361676573'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-8199-6f45-bfff-cb31d04e4c76', NULL, '|__start__|', '\x6d73677061636b3a86a6736f75726365a5696e707574a473746570ffa7706172656e747381a0d92431663230333532622d383139342d363532322d383030312d383362366137666639633130bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920001a874726163655f6964a6706175736564a672756e5f6964a6706175736564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3237393531322b30303a3030a26964d92431663230333532622d383139392d366634352d626666662d636233316430346534633736ae6368616e6e656c5f76616c75657381a95f5f73746172745f5f81a86d6573736167657391c7b90594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74ad646f20636f756e74206c656e64b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92630373733643536343637623737393833653561396564613133303232613837632d7175657279b36d6f64656c5f76616c69646174655f6a736f6eb06368616e6e656c5f76657273696f6e7381a95f5f73746172745f5f01ad76657273696f6e735f7365656e81a95f5f696e7075745f5f80b0757064617465645f6368616e6e656c7391a95f5f73746172745f5f'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-829a-63dd-8000-3bb7162c2173', '1f20352b-8299-6637-bfff-98f47a22065c', '|branch:to:reason|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657000a7706172656e747381a0d92431663230333532622d383239352d363364332d383030312d346334343362643738383731bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920102a874726163655f6964a763726173686564a672756e5f6964a763726173686564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3338343438372b30303a3030a26964d92431663230333532622d383239612d363364642d383030302d336262373136326332313733ae6368616e6e656c5f76616c75657381b06272616e63683a746f3a726561736f6ec0b06368616e6e656c5f76657273696f6e7383a95f5f73746172745f5f02a86d6573736167657302b06272616e63683a746f3a726561736f6e02ad76657273696f6e735f7365656e82a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01b0757064617465645f6368616e6e656c7392b06272616e63683a746f3a726561736f6ea86d65737361676573'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-82a7-6af7-8001-67df963ccebc', '1f20352b-829a-63dd-8000-3bb7162c2173', '|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657001a7706172656e747381a0d92431663230333532622d383239352d363364332d383030312d346334343362643738383731bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920203a874726163655f6964a763726173686564a672756e5f6964a763726173686564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3338393938382b30303a3030a26964d92431663230333532622d383261372d366166372d383030312d363764663936336363656263ae6368616e6e656c5f76616c75657381ae5f5f70726567656c5f7461736b7392c7490193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964a9376139616139366431a474797065a9746f6f6c5f63616c6cc74a0193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a67368656c7665a46172677380a26964a9363133393838303439a474797065a9746f6f6c5f63616c6cb06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657303b06272616e63683a746f3a726561736f6e03ae5f5f70726567656c5f7461736b7303ad76657273696f6e735f7365656e83a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e02b0757064617465645f6368616e6e656c7392ae5f5f70726567656c5f7461736b73a86d65737361676573'),
	('turn/second', '', '1f20352b-815f-6060-bffe-d6a334df1add', NULL, '|kept|', '\x6d73677061636b3a82a6736f75726365a6757064617465a47374657000', '\x6d73677061636b3a88a17602a26964d92431663230333532622d383135662d363036302d626666652d643661333334646631616464a27473d920323032362d31322d32395430363a34303a32312e3235353430352b30303a3030ae6368616e6e656c5f76616c75657381a46b65707482aa67726f75705f6461746181a5636f756e7401a66d656d6f727981aa686561640a636c65726b919282a4726f6c65a475736572a7636f6e74656e74a8646f20636f756e7482a4726f6c65a9617373697374616e74a7636f6e74656e74a131b06368616e6e656c5f76657273696f6e7381a46b65707401ad76657273696f6e735f7365656e80ad70656e64696e675f73656e647390b0757064617465645f6368616e6e656c73c0'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-819b-6105-8000-f5fe3c4b1afe', '1f20352b-8199-6f45-bfff-cb31d04e4c76', '|branch:to:reason|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657000a7706172656e747381a0d92431663230333532622d383139342d363532322d383030312d383362366137666639633130bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920102a874726163655f6964a6706175736564a672756e5f6964a6706175736564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3237393936352b30303a3030a26964d92431663230333532622d383139622d363130352d383030302d663566653363346231616665ae6368616e6e656c5f76616c75657381b06272616e63683a746f3a726561736f6ec0b06368616e6e656c5f76657273696f6e7383a95f5f73746172745f5f02a86d6573736167657302b06272616e63683a746f3a726561736f6e02ad76657273696f6e735f7365656e82a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01b0757064617465645f6368616e6e656c7392b06272616e63683a746f3a726561736f6ea86d65737361676573'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-81a6-6def-8001-3f37c1948294', '1f20352b-819b-6105-8000-f5fe3c4b1afe', '|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657001a7706172656e747381a0d92431663230333532622d383139342d363532322d383030312d383362366137666639633130bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920203a874726163655f6964a6706175736564a672756e5f6964a6706175736564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3238343739352b30303a3030a26964d92431663230333532622d383161362d366465662d383030312d336633376331393438323934ae6368616e6e656c5f76616c75657381ae5f5f70726567656c5f7461736b7392c7490193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964a9393939623533343135a474797065a9746f6f6c5f63616c6cc7480193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a46c656e64a46172677380a26964a9613265633866636534a474797065a9746f6f6c5f63616c6cb06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657303b06272616e63683a746f3a726561736f6e03ae5f5f70726567656c5f7461736b7303ad76657273696f6e735f7365656e83a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e02b0757064617465645f6368616e6e656c7392ae5f5f70726567656c5f7461736b73a86d65737361676573'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', '', '1f20352b-8289-692a-bfff-c2b5cd9e4496', NULL, '|__start__|', '\x6d73677061636b3a86a6736f75726365a5696e707574a473746570ffa7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920001a874726163655f6964a763726173686564a672756e5f6964a763726173686564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3337373635392b30303a3030a26964d92431663230333532622d383238392d363932612d626666662d633262356364396534343936ae6368616e6e656c5f76616c75657381a95f5f73746172745f5f81a86d6573736167657391c7a70594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b5636c65726b20646f20636f756e74207368656c7665b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ad637261736865642d7175657279b36d6f64656c5f76616c69646174655f6a736f6eb06368616e6e656c5f76657273696f6e7381a95f5f73746172745f5f01ad76657273696f6e735f7365656e81a95f5f696e7075745f5f80b0757064617465645f6368616e6e656c7391a95f5f73746172745f5f'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', '', '1f20352b-828a-6b12-8000-50870587234a', '1f20352b-8289-692a-bfff-c2b5cd9e4496', '|branch:to:reason|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657000a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920102a874726163655f6964a763726173686564a672756e5f6964a763726173686564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3337383131372b30303a3030a26964d92431663230333532622d383238612d366231322d383030302d353038373035383732333461ae6368616e6e656c5f76616c75657381b06272616e63683a746f3a726561736f6ec0b06368616e6e656c5f76657273696f6e7383a95f5f73746172745f5f02a86d6573736167657302b06272616e63683a746f3a726561736f6e02ad76657273696f6e735f7365656e82a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01b0757064617465645f6368616e6e656c7392b06272616e63683a746f3a726561736f6ea86d65737361676573'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', '', '1f20352b-8295-63d3-8001-4c443bd78871', '1f20352b-828a-6b12-8000-50870587234a', '|__pregel_tasks|', '\x6d73677061636b3a86a6736f75726365a46c6f6f70a47374657001a7706172656e747380bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920203a874726163655f6964a763726173686564a672756e5f6964a763726173686564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3338323433352b30303a3030a26964d92431663230333532622d383239352d363364332d383030312d346334343362643738383731ae6368616e6e656c5f76616c75657381ae5f5f70726567656c5f7461736b7391c7610193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279af646f20636f756e74207368656c7665a26964a9633232613934336534a474797065a9746f6f6c5f63616c6cb06368616e6e656c5f76657273696f6e7384a95f5f73746172745f5f02a86d6573736167657303b06272616e63683a746f3a726561736f6e03ae5f5f70726567656c5f7461736b7303ad76657273696f6e735f7365656e83a95f5f696e7075745f5f80a95f5f73746172745f5f81a95f5f73746172745f5f01a6726561736f6e81b06272616e63683a746f3a726561736f6e02b0757064617465645f6368616e6e656c7392ae5f5f70726567656c5f7461736b73a86d65737361676573'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-8299-6637-bfff-98f47a22065c', NULL, '|__start__|', '\x6d73677061636b3a86a6736f75726365a5696e707574a473746570ffa7706172656e747381a0d92431663230333532622d383239352d363364332d383030312d346334343362643738383731bd636f756e746572735f73696e63655f64656c74615f736e617073686f7481a86d65737361676573920001a874726163655f6964a763726173686564a672756e5f6964a763726173686564', '\x6d73677061636b3a87a17604a27473d920323032362d31322d32395430363a34303a32312e3338343133372b30303a3030a26964d92431663230333532622d383239392d363633372d626666662d393866343761323230363563ae6368616e6e656c5f76616c75657381a95f5f73746172745f5f81a86d6573736167657391c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74af646f20636f756e74207368656c7665b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92634656539373933323266373938633637343639356561623861646331666464302d7175657279b36d6f64656c5f76616c69646174655f6a736f6eb06368616e6e656c5f76657273696f6e7381a95f5f73746172745f5f01ad76657273696f6e735f7365656e81a95f5f696e7075745f5f80b0757064617465645f6368616e6e656c7391a95f5f73746172745f5f');
INSERT INTO public.oxy_cluster VALUES
	('6c4e68e4-b714-4b91-8584-542a30b2811a');
INSERT INTO public.oxy_commits VALUES
	('008d981f-5330-4c58-afd9-603908f644de', 'b6545b20-7e48-4ebd-86e3-4ffc28a714f2', '2026-12-29 06:40:21.426714+00');
INSERT INTO public.oxy_documents VALUES
	('upload_data', '', 'c6a84345f3e51816', NULL, 1798526421.1146362, '\x62797465733a54776f2061746c61736573'),
	('upload', '', 'c6a84345f3e51816', NULL, 1798526421.117782, '\x6d73677061636b3a89a26964b063366138343334356633653531383136a966696c655f6e616d65a86c6973742e747874a473697a650ba96d696d655f74797065aa746578742f706c61696ea869735f696d616765c2a474657874ab54776f2061746c61736573a669735f637574c2a770726f626c656da0aa676976656e5f6e616d65a86c6973742e747874'),
	('global', 'app', 'last', NULL, 1798526421.2118928, '\x62797465733a6d73677061636b3aa6e58c97e4baac'),
	('upload_use', 'c6a84345f3e51816', 'visit', 'visit', 1798526421.2300417, '\x6e756c6c3a'),
	('approval', '', '86e77aa4002890a7e86cf9213509cf81', '5a481776-b5fb-417e-8dce-80824bb93d7b', 1798526421.295526, '\x6d73677061636b3aa6706175736564'),
	('rating', '', 'first', 'visit', 1798526421.3219028, '\x6d73677061636b3a84a874726163655f6964a56669727374ab726174696e675f74797065a46c696b65a7636f6d6d656e74c0a867726f75705f6964a57669736974'),
	('prompt', 'app
head_prompt', '0000000002', NULL, 1798526421.3271995, '\x6d73677061636b3a85a776657273696f6e02a7636f6e74656e74a942652071756965742ea763726561746564cb41daccd57554f048aa637265617465645f6279c0ab636f64655f646967657374d94036366237623032613632633531363531313230666364626638353434303838383433656161653231366336393139363066363364363363656666366230346532'),
	('assistant', '', '898d5742-b35c-4117-8f28-92f079edeb47', NULL, 1798526421.3629866, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92438393864353734322d623335632d343131372d386632382d393266303739656465623437a776657273696f6e01aa637265617465645f6174d920323032362d31322d32395430363a34303a32312e3336323835372b30303a3030aa757064617465645f6174d920323032362d31322d32395430363a34303a32312e3336323835372b30303a3030'),
	('assistant_version', '/898d5742-b35c-4117-8f28-92f079edeb47', '1', NULL, 1798526421.3646193, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92438393864353734322d623335632d343131372d386632382d393266303739656465623437a776657273696f6e01aa637265617465645f6174d920323032362d31322d32395430363a34303a32312e3336323835372b30303a3030aa757064617465645f6174d920323032362d31322d32395430363a34303a32312e3336323835372b30303a3030');
INSERT INTO public.oxy_events VALUES
	('first', 3, 'first', '\x31096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74227d2c2273746172746564223a313739383532363432312e313430313231357d7d0a32096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226435306132313866376635653136666363386436386135653166306531393834222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74227d5d7d2c2273746172746564223a313739383532363432312e313437323132337d7d0a33096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a226435306132313866376635653136666363386436386135653166306531393834222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e745c227d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3136362c226f75747075745f746f6b656e73223a31342c22746f74616c5f746f6b656e73223a3138307d7d7d'),
	('first', 6, 'first', '\x34096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a22636c65726b222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d2c2273746172746564223a313739383532363432312e3138333138347d7d0a35096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226461363238396637643962336330303934323033313765323630613137343738222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74227d5d7d2c2273746172746564223a313739383532363432312e31383637397d7d0a36096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a226461363238396637643962336330303934323033313765323630613137343738222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3136332c226f75747075745f746f6b656e73223a31302c22746f74616c5f746f6b656e73223a3137337d7d7d'),
	('first', 8, 'first', '\x37096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226432346535386535393964626330353734346230303234393039376166613364222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b7d2c2273746172746564223a313739383532363432312e313932323133387d7d0a38096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a226432346535386535393964626330353734346230303234393039376166613364222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a312c227374617465223a22434f4d504c45544544227d7d'),
	('first', 12, 'first', '\x39096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223635343732383435346261633465316339653161323537383237386664323537222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22546f6f6c205b636f756e745d20657865637574696f6e20726573756c743a2031227d5d7d2c2273746172746564223a313739383532363432312e313938323232367d7d0a3130096d657373616765097b2274797065223a2273747265616d222c22636f6e74656e74223a7b2264656c7461223a2231222c226167656e74223a22636c65726b222c226e6f64655f6964223a223635343732383435346261633465316339653161323537383237386664323537222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661227d7d0a3131096d657373616765097b2274797065223a2273747265616d5f656e64222c22636f6e74656e74223a7b2264656c7461223a22222c226167656e74223a22636c65726b222c226e6f64655f6964223a223635343732383435346261633465316339653161323537383237386664323537222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661227d7d0a3132096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223635343732383435346261633465316339653161323537383237386664323537222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a2231222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3138302c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3138317d7d7d'),
	('first', 13, 'first', '\x3133096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a22636c65726b222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a2231222c227374617465223a22434f4d504c45544544227d7d'),
	('first', 17, 'first', '\x3134096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226332346362303132633863366161393634643037656339633935396337626231222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22546f6f6c205b636c65726b5d20657865637574696f6e20726573756c743a2031227d5d7d2c2273746172746564223a313739383532363432312e323035373832347d7d0a3135096d657373616765097b2274797065223a2273747265616d222c22636f6e74656e74223a7b2264656c7461223a2231222c226167656e74223a2268656164222c226e6f64655f6964223a226332346362303132633863366161393634643037656339633935396337626231222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932227d7d0a3136096d657373616765097b2274797065223a2273747265616d5f656e64222c22636f6e74656e74223a7b2264656c7461223a22222c226167656e74223a2268656164222c226e6f64655f6964223a226332346362303132633863366161393634643037656339633935396337626231222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932227d7d0a3137096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a226332346362303132633863366161393634643037656339633935396337626231222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a2231222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3138382c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3138397d7d7d'),
	('first', 18, 'first', '\x3138096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a2231222c227374617465223a22434f4d504c45544544227d7d'),
	('first', 20, 'first', '\x3139096d657373616765097b2274797065223a22616e73776572222c22636f6e74656e74223a2231222c2263757272656e745f74726163655f6964223a226669727374222c227374617465223a22434f4d504c45544544222c22726571756573745f6964223a2233396231646365322d316234382d343365312d613766392d646339333133353434326461227d0a323009636c6f73650922646f6e6522'),
	('second', 1, 'second', '\x31096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2234663839386634372d333235312d343731332d396262332d663563646434313333313464222c2263757272656e745f74726163655f6964223a227365636f6e64222c22617267756d656e7473223a7b227175657279223a22526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d222c226174746163686d656e7473223a5b2275706c6f61643a633661383433343566336535313831362f6c6973742e747874225d7d2c2273746172746564223a313739383532363432312e323430373431377d7d'),
	('second', 6, 'second', '\x32096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2234663839386634372d333235312d343731332d396262332d663563646434313333313464222c2263757272656e745f74726163655f6964223a227365636f6e64222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d227d5d7d2c2273746172746564223a313739383532363432312e3234373231317d7d0a33096d657373616765097b2274797065223a2273747265616d222c22636f6e74656e74223a7b2264656c7461223a22596f7520222c226167656e74223a2268656164222c226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631227d7d0a34096d657373616765097b2274797065223a2273747265616d222c22636f6e74656e74223a7b2264656c7461223a2261726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a633661383433343566336535313831362f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c226167656e74223a2268656164222c226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631227d7d0a35096d657373616765097b2274797065223a2273747265616d5f656e64222c22636f6e74656e74223a7b2264656c7461223a22222c226167656e74223a2268656164222c226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631227d7d0a36096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2234663839386634372d333235312d343731332d396262332d663563646434313333313464222c2263757272656e745f74726163655f6964223a227365636f6e64222c226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a633661383433343566336535313831362f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3139362c226f75747075745f746f6b656e73223a35352c22746f74616c5f746f6b656e73223a3235317d7d7d'),
	('second', 9, 'second', '\x38096d657373616765097b2274797065223a22616e73776572222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a633661383433343566336535313831362f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c2263757272656e745f74726163655f6964223a227365636f6e64222c227374617465223a22434f4d504c45544544222c22726571756573745f6964223a2234663839386634372d333235312d343731332d396262332d663563646434313333313464227d0a3909636c6f73650922646f6e6522'),
	('paused', 9, 'paused', '\x37096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223530313433363734386565343835353565646632646431643064356430306234222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b7d2c2273746172746564223a313739383532363432312e323835373339377d7d0a38096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223530313433363734386565343835353565646632646431643064356430306234222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165222c2263757272656e745f74726163655f6964223a22706175736564222c226f7574707574223a312c227374617465223a22434f4d504c45544544227d7d0a39096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226638306337656433663063303265653637643264303361353564303639343238222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a226c656e64222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c226c656e64225d2c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b7d2c2273746172746564223a313739383532363432312e323836373434347d7d'),
	('paused', 11, 'paused', '\x3130096d657373616765097b2274797065223a22696e74657272757074222c22636f6e74656e74223a5b7b226964223a223836653737616134303032383930613765383663663932313335303963663831222c2276616c7565223a7b22616374696f6e5f7265717565737473223a5b7b226e616d65223a226c656e64222c2261726773223a7b7d7d5d2c227265766965775f636f6e66696773223a5b7b22616374696f6e5f6e616d65223a226c656e64222c22616c6c6f7765645f6465636973696f6e73223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d2c2263757272656e745f74726163655f6964223a22706175736564222c227374617465223a22504155534544222c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165227d0a313109636c6f73650922646f6e6522'),
	('crashed', 3, 'crashed', '\x31096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223463626663313137613163343964326239326662343262376561303733653662222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2263623037656237372d643635632d346133392d613935322d653264356532363438646532222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74207368656c7665227d2c2273746172746564223a313739383532363432312e333735383139327d7d0a32096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223562653762623135383438316161393736383534326664393139373163646635222c226661746865725f6e6f64655f6964223a223463626663313137613163343964326239326662343262376561303733653662222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2263623037656237372d643635632d346133392d613935322d653264356532363438646532222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74207368656c7665227d5d7d2c2273746172746564223a313739383532363432312e333738383439337d7d0a33096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223562653762623135383438316161393736383534326664393139373163646635222c226661746865725f6e6f64655f6964223a223463626663313137613163343964326239326662343262376561303733653662222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2263623037656237372d643635632d346133392d613935322d653264356532363438646532222c2263757272656e745f74726163655f6964223a2263726173686564222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74207368656c76655c227d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3135312c226f75747075745f746f6b656e73223a31362c22746f74616c5f746f6b656e73223a3136377d7d7d'),
	('crashed', 6, 'crashed', '\x34096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c226661746865725f6e6f64655f6964223a223463626663313137613163343964326239326662343262376561303733653662222c2263616c6c6572223a2268656164222c2263616c6c6565223a22636c65726b222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b225d2c22726571756573745f6964223a2263623037656237372d643635632d346133392d613935322d653264356532363438646532222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d2c2273746172746564223a313739383532363432312e333832393530357d7d0a35096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223063343236623435666362626633656338343631663830313962633066316564222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2263623037656237372d643635632d346133392d613935322d653264356532363438646532222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74207368656c7665227d5d7d2c2273746172746564223a313739383532363432312e333835303638377d7d0a36096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223063343236623435666362626633656338343631663830313962633066316564222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2263623037656237372d643635632d346133392d613935322d653264356532363438646532222c2263757272656e745f74726163655f6964223a2263726173686564222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c227368656c76655c222c5c22617267756d656e74735c223a7b7d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3136342c226f75747075745f746f6b656e73223a31392c22746f74616c5f746f6b656e73223a3138337d7d7d'),
	('second', 7, 'second', '\x37096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2234663839386634372d333235312d343731332d396262332d663563646434313333313464222c2263757272656e745f74726163655f6964223a227365636f6e64222c226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a633661383433343566336535313831362f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c227374617465223a22434f4d504c45544544227d7d'),
	('paused', 3, 'paused', '\x31096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226331366563383633636133623937636633323039326136363337666432376231222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74206c656e64227d2c2273746172746564223a313739383532363432312e3236383032357d7d0a32096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223434346538386663626532336537383634346432303537663836353963623935222c226661746865725f6e6f64655f6964223a226331366563383633636133623937636633323039326136363337666432376231222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74206c656e64227d5d7d2c2273746172746564223a313739383532363432312e323731393337387d7d0a33096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223434346538386663626532336537383634346432303537663836353963623935222c226661746865725f6e6f64655f6964223a226331366563383633636133623937636633323039326136363337666432376231222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165222c2263757272656e745f74726163655f6964223a22706175736564222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74206c656e645c227d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3136372c226f75747075745f746f6b656e73223a31352c22746f74616c5f746f6b656e73223a3138327d7d7d'),
	('paused', 6, 'paused', '\x34096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c226661746865725f6e6f64655f6964223a226331366563383633636133623937636633323039326136363337666432376231222c2263616c6c6572223a2268656164222c2263616c6c6565223a22636c65726b222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b225d2c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d2c2273746172746564223a313739383532363432312e323737383730347d7d0a35096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223662303533633064353061626264363636383862316664386139363465343732222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74206c656e64227d5d7d2c2273746172746564223a313739383532363432312e323830363830347d7d0a36096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223662303533633064353061626264363636383862316664386139363465343732222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262303633646364312d343534332d343034312d623965642d633537636238653663623165222c2263757272656e745f74726163655f6964223a22706175736564222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c226c656e645c222c5c22617267756d656e74735c223a7b7d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3136342c226f75747075745f746f6b656e73223a31392c22746f74616c5f746f6b656e73223a3138337d7d7d'),
	('crashed', 9, 'crashed', '\x37096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223462313933323064303737633934316535353135633030656266653738343736222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2263623037656237372d643635632d346133392d613935322d653264356532363438646532222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b7d2c2273746172746564223a313739383532363432312e3339303738357d7d0a38096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223462313933323064303737633934316535353135633030656266653738343736222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2263623037656237372d643635632d346133392d613935322d653264356532363438646532222c2263757272656e745f74726163655f6964223a2263726173686564222c226f7574707574223a312c227374617465223a22434f4d504c45544544227d7d0a39096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223665343237623634656161333733636361383133633366643263393063376537222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a227368656c7665222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c227368656c7665225d2c22726571756573745f6964223a2263623037656237372d643635632d346133392d613935322d653264356532363438646532222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b7d2c2273746172746564223a313739383532363432312e3339313633377d7d');
INSERT INTO public.oxy_journal VALUES
	('first', 0, '\x6d73677061636b3a9399a776657273696f6ecb41daccd5754c54e4d9206164323565626336323464656534616135333738396230333566633338653835a667636f756e740102c4096d73677061636b3a0101c29ca57669736974cb41daccd5754c5545d920616432356562633632346465653461613533373839623033356663333865383500a4776f726ba12ea0a667636f756e74000002019ca57669736974cb41daccd5754c5674d920616432356562633632346465653461613533373839623033356663333865383500a4776f726ba12ea0a667636f756e7401010101'),
	('first', 3, '\x6d73677061636b3a9199a776657273696f6ecb41daccd5754d8b9ea0a26b6701c0c40f6d73677061636b3a91a5636f756e7401c2'),
	('second', 0, '\x6d73677061636b3a9199a776657273696f6ecb41daccd575505640a0a26b6701c0c40f6d73677061636b3a91a5636f756e7401c2'),
	('paused', 0, '\x6d73677061636b3a9399a776657273696f6ecb41daccd575525269d9206164323565626336323464656534616135333738396230333566633338653835a667636f756e740102c4096d73677061636b3a0101c29ca57669736974cb41daccd5755252b1d920616432356562633632346465653461613533373839623033356663333865383500a4776f726ba12ea0a667636f756e74000002019ca57669736974cb41daccd5755253f2d920616432356562633632346465653461613533373839623033356663333865383500a4776f726ba12ea0a667636f756e7401010101'),
	('paused', 3, '\x6d73677061636b3a9196a8617070726f76616ccb41daccd575525e16d920626630366231313662306639646335623666313765613536336539393434653900d9203836653737616134303032383930613765383663663932313335303963663831c4746d73677061636b3a82af616374696f6e5f72657175657374739182a46e616d65a46c656e64a46172677380ae7265766965775f636f6e666967739182ab616374696f6e5f6e616d65a46c656e64b1616c6c6f7765645f6465636973696f6e7393a7617070726f7665a465646974a672656a656374'),
	('crashed', 0, '\x6d73677061636b3a9399a776657273696f6ecb41daccd575590aa6d9206164323565626336323464656534616135333738396230333566633338653835a667636f756e740102c4096d73677061636b3a0101c29ca57669736974cb41daccd575590adfd920616432356562633632346465653461613533373839623033356663333865383500a4776f726ba12ea0a667636f756e74000002019ca57669736974cb41daccd575590bd3d920616432356562633632346465653461613533373839623033356663333865383500a4776f726ba12ea0a667636f756e7401010101');
INSERT INTO public.oxy_runs VALUES
	('first', 'first', 0, 'visit', '', 3, '495f7f5c172542ee9859d550a1a3b3a9', 1, 0, 0, '1f20352b-80ed-692e-8003-54f19a7c74e2', 1798526421.1221244, 1798526421.2146473, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a473746570fea874726163655f6964a0', '\x6d73677061636b3ade0011a663616c6c6565a468656164a9617267756d656e747381a57175657279ae636c65726b20646f20636f756e74aa726571756573745f6964d92433396231646365322d316234382d343365312d613766392d646339333133353434326461ad66726f6d5f74726163655f6964a0ab7368617265645f6461746180aa67726f75705f6461746180a56772617068c0a7616e737765727380ab616e7377657265645f6279a0a7626c6f636b6564c0a772657374617274c0a8737769746368657380ac6f7267616e697a6174696f6ea0a969735f686f73746564c2ab69735f69736f6c61746564c2a6666f726d617402a56e6f74657380', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726181a5757361676583ac696e7075745f746f6b656e73cd02b9ad6f75747075745f746f6b656e731aac746f74616c5f746f6b656e73cd02d3'),
	('second', 'second', 0, 'visit', '', 3, '495f7f5c172542ee9859d550a1a3b3a9', 1, 0, 0, '1f20352b-8156-6dcd-8006-7cd87b17649e', 1798526421.2212143, 1798526421.2555833, '\x6d73677061636b3a83ad636865636b706f696e745f6964d92431663230333532622d383065642d363932652d383030332d353466313961376337346532a874726163655f6964a56669727374a47374657003', '\x6d73677061636b3ade0011a663616c6c6565a468656164a9617267756d656e747382a57175657279d932526561640a0a5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745dab6174746163686d656e747391d92075706c6f61643a633661383433343566336535313831362f6c6973742e747874aa726571756573745f6964d92434663839386634372d333235312d343731332d396262332d663563646434313333313464ad66726f6d5f74726163655f6964a56669727374ab7368617265645f6461746180aa67726f75705f6461746180a56772617068c0a7616e737765727380ab616e7377657265645f6279a0a7626c6f636b6564c0a772657374617274c0a8737769746368657380ac6f7267616e697a6174696f6ea0a969735f686f73746564c2ab69735f69736f6c61746564c2a6666f726d617402a56e6f74657380', '\x6d73677061636b3a83a5737461746503a66f7574707574d9da596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561640a0a5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d0a0a3c66696c65206e616d653d2275706c6f61643a633661383433343566336535313831362f6c6973742e747874223e0a54776f2061746c617365730a3c2f66696c653ea5657874726181a5757361676583ac696e7075745f746f6b656e73ccc4ad6f75747075745f746f6b656e7337ac746f74616c5f746f6b656e73ccfb'),
	('paused', 'paused', 0, '5a481776-b5fb-417e-8dce-80824bb93d7b', '', 5, '495f7f5c172542ee9859d550a1a3b3a9', 1, 0, 0, '1f20352b-8194-6522-8001-83b6a7ff9c10', 1798526421.258825, 1798526421.2955449, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a473746570fea874726163655f6964a0', '\x6d73677061636b3ade0011a663616c6c6565a468656164a9617267756d656e747381a57175657279b3636c65726b20646f20636f756e74206c656e64aa726571756573745f6964d92462303633646364312d343534332d343034312d623965642d633537636238653663623165ad66726f6d5f74726163655f6964a0ab7368617265645f6461746180aa67726f75705f6461746180a56772617068c0a7616e737765727380ab616e7377657265645f6279a0a7626c6f636b6564c0a772657374617274c0a8737769746368657380ac6f7267616e697a6174696f6ea0a969735f686f73746564c2ab69735f69736f6c61746564c2a6666f726d617402a56e6f74657380', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726182aa696e74657272757074739182a26964d9203836653737616134303032383930613765383663663932313335303963663831a576616c756582af616374696f6e5f72657175657374739182a46e616d65a46c656e64a46172677380ae7265766965775f636f6e666967739182ab616374696f6e5f6e616d65a46c656e64b1616c6c6f7765645f6465636973696f6e7393a7617070726f7665a465646974a672656a656374a5757361676583ac696e7075745f746f6b656e73cd014bad6f75747075745f746f6b656e7322ac746f74616c5f746f6b656e73cd016d'),
	('crashed', 'crashed', 0, '293a162e-0064-488f-8cfa-6d3225cce82a', '', 2, '495f7f5c172542ee9859d550a1a3b3a9', 1, 0, 0, NULL, 1798526421.3683121, 1798526421.3755884, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a473746570fea874726163655f6964a0', '\x6d73677061636b3ade0011a663616c6c6565a468656164a9617267756d656e747381a57175657279b5636c65726b20646f20636f756e74207368656c7665aa726571756573745f6964d92463623037656237372d643635632d346133392d613935322d653264356532363438646532ad66726f6d5f74726163655f6964a0ab7368617265645f6461746180aa67726f75705f6461746180a56772617068c0a7616e737765727380ab616e7377657265645f6279a0a7626c6f636b6564c0a772657374617274c0a8737769746368657380ac6f7267616e697a6174696f6ea0a969735f686f73746564c2ab69735f69736f6c61746564c2a6666f726d617402a56e6f74657380', NULL);
INSERT INTO public.oxy_schema VALUES
	(2);
INSERT INTO public.oxy_threads VALUES
	('visit', '', 'head', 'clerk do count', '{}', 1798526421.122125, 1798526421.2212145),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', '', 'head', 'clerk do count lend', '{}', 1798526421.2588253, 1798526421.2588253),
	('293a162e-0064-488f-8cfa-6d3225cce82a', '', 'head', 'clerk do count shelve', '{}', 1798526421.3683124, 1798526421.3683124);
INSERT INTO public.oxy_writes VALUES
	('visit', '', '1f20352b-804e-6ff7-bfff-535854058900', 'f6ff59f9-0217-a3aa-b548-9d67048ae480', 0, '~__pregel_pull, __start__', 'messages', '\x6d73677061636b3a91c79e0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74ae636c65726b20646f20636f756e74b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ab66697273742d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', '', '1f20352b-804e-6ff7-bfff-535854058900', 'f6ff59f9-0217-a3aa-b548-9d67048ae480', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', '', '1f20352b-8054-653e-8000-a4cc25c61ab3', '1d0ebc33-1e0f-2901-809d-dac27bec8069', 0, '~__pregel_pull, reason', 'messages', '\x6d73677061636b3a91c8014a0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d9367b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a468656164a26964d9206435306132313866376635653136666363386436386135653166306531393834aa746f6f6c5f63616c6c739184a46e616d65a5636c65726ba46172677381a57175657279a8646f20636f756e74a26964a9373038313365623731a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', '', '1f20352b-8054-653e-8000-a4cc25c61ab3', '1d0ebc33-1e0f-2901-809d-dac27bec8069', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x6d73677061636b3ac75a0193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279a8646f20636f756e74a26964a9373038313365623731a474797065a9746f6f6c5f63616c6c'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80b4-60f0-bfff-b43da1862c5e', '6f5a9d14-1568-b535-6a56-2f5eb933de16', 0, '~__pregel_pull, __start__', 'messages', '\x6d73677061636b3a91c7b40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a8646f20636f756e74b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92636663133383464356132326239333966303531663666616234333536613266612d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80b4-60f0-bfff-b43da1862c5e', '6f5a9d14-1568-b535-6a56-2f5eb933de16', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80b5-6518-8000-d44a92deb501', '1a341eb2-3c98-985f-d0db-63ead0db7cc4', 0, '~__pregel_pull, reason', 'messages', '\x6d73677061636b3a91c8012a0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d9247b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a5636c65726ba26964d9206461363238396637643962336330303934323033313765323630613137343738aa746f6f6c5f63616c6c739184a46e616d65a5636f756e74a46172677380a26964a9666637393335613632a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80b5-6518-8000-d44a92deb501', '1a341eb2-3c98-985f-d0db-63ead0db7cc4', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x6d73677061636b3ac7490193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964a9666637393335613632a474797065a9746f6f6c5f63616c6c'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80c3-61df-8001-636193b2ba47', '27e4bc31-a7b6-7f1c-e41c-7b534fe93c6c', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x6d73677061636b3a91c7e20594bc6c616e67636861696e5f636f72652e6d657373616765732e746f6f6cab546f6f6c4d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a4746f6f6ca46e616d65a5636f756e74a26964d92961643235656263362d6432346535386535393964626330353734346230303234393039376166613364ac746f6f6c5f63616c6c5f6964a9666637393335613632a86172746966616374c0a6737461747573a773756363657373b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80c3-61df-8001-636193b2ba47', '27e4bc31-a7b6-7f1c-e41c-7b534fe93c6c', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', 'clerk:7f592fa4-6f46-658e-de24-9bde9985d0ad', '1f20352b-80d1-647a-8002-6dc471d1def2', '4854bd3a-e23c-69bb-92c2-1fd7eba8e45d', 0, '~__pregel_pull, reason', 'messages', '\x6d73677061636b3a91c7e20594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746181a874726163655f6964a56669727374a474797065a26169a46e616d65a5636c65726ba26964d9203635343732383435346261633465316339653161323537383237386664323537aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', '', '1f20352b-80ac-62f1-8001-0006d02bc9ed', '7f592fa4-6f46-658e-de24-9bde9985d0ad', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x6d73677061636b3a91c7e20594bc6c616e67636861696e5f636f72652e6d657373616765732e746f6f6cab546f6f6c4d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a4746f6f6ca46e616d65a5636c65726ba26964d92936626539616532622d3666313338346435613232623933396630353166366661623433353661326661ac746f6f6c5f63616c6c5f6964a9373038313365623731a86172746966616374c0a6737461747573a773756363657373b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', '', '1f20352b-80ac-62f1-8001-0006d02bc9ed', '7f592fa4-6f46-658e-de24-9bde9985d0ad', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', '', '1f20352b-80e4-609c-8002-1882ad12e192', '30cbbdab-dbb4-496a-81f3-a2d0e0d7f97d', 0, '~__pregel_pull, reason', 'messages', '\x6d73677061636b3a91c7e10594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746181a874726163655f6964a56669727374a474797065a26169a46e616d65a468656164a26964d9206332346362303132633863366161393634643037656339633935396337626231aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', '', '1f20352b-8147-6834-8004-60c8e07d676c', 'ba5e8fdd-4c35-a103-ab96-edffdeb71701', 0, '~__pregel_pull, __start__', 'messages', '\x6d73677061636b3a91c7c40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d932526561640a0a5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745db16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac7365636f6e642d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', '', '1f20352b-8147-6834-8004-60c8e07d676c', 'ba5e8fdd-4c35-a103-ab96-edffdeb71701', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', '', '1f20352b-8148-6c07-8005-caef651abafb', 'aa9f27fe-5afd-0357-d776-b280a6975f3a', 0, '~__pregel_pull, reason', 'messages', '\x6d73677061636b3a91c801bc0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9da596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561640a0a5b41747461636865643a2075706c6f61643a633661383433343566336535313831362f6c6973742e7478745d0a0a3c66696c65206e616d653d2275706c6f61643a633661383433343566336535313831362f6c6973742e747874223e0a54776f2061746c617365730a3c2f66696c653eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746181a874726163655f6964a67365636f6e64a474797065a26169a46e616d65a468656164a26964d9203436613535636130343736343135383137383633653964386430613834396666aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', '', '1f20352b-8183-6764-bfff-f429e5cc1a7b', 'f5e90bde-9d6b-2df7-6397-0ccbb99f7f4e', 0, '~__pregel_pull, __start__', 'messages', '\x6d73677061636b3a91c7a40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b3636c65726b20646f20636f756e74206c656e64b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac7061757365642d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', '', '1f20352b-8183-6764-bfff-f429e5cc1a7b', 'f5e90bde-9d6b-2df7-6397-0ccbb99f7f4e', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', '', '1f20352b-8184-6913-8000-03a450578f13', 'b569249a-a619-bcbf-d6ad-ff2d63ac5451', 0, '~__pregel_pull, reason', 'messages', '\x6d73677061636b3a91c801540594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d93b7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a468656164a26964d9203434346538386663626532336537383634346432303537663836353963623935aa746f6f6c5f63616c6c739184a46e616d65a5636c65726ba46172677381a57175657279ad646f20636f756e74206c656e64a26964a9373930353338336431a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', '', '1f20352b-8184-6913-8000-03a450578f13', 'b569249a-a619-bcbf-d6ad-ff2d63ac5451', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x6d73677061636b3ac75f0193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279ad646f20636f756e74206c656e64a26964a9373930353338336431a474797065a9746f6f6c5f63616c6c'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-8199-6f45-bfff-cb31d04e4c76', 'ffcf63d0-9824-5cfd-aa32-8c386f7b9aa6', 0, '~__pregel_pull, __start__', 'messages', '\x6d73677061636b3a91c7b90594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74ad646f20636f756e74206c656e64b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92630373733643536343637623737393833653561396564613133303232613837632d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-8199-6f45-bfff-cb31d04e4c76', 'ffcf63d0-9824-5cfd-aa32-8c386f7b9aa6', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-819b-6105-8000-f5fe3c4b1afe', '96c2451d-e277-dcef-e7f7-41949663197e', 0, '~__pregel_pull, reason', 'messages', '\x6d73677061636b3a91c8017b0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d9487b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a226c656e64222c22617267756d656e7473223a7b7d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a5636c65726ba26964d9203662303533633064353061626264363636383862316664386139363465343732aa746f6f6c5f63616c6c739284a46e616d65a5636f756e74a46172677380a26964a9393939623533343135a474797065a9746f6f6c5f63616c6c84a46e616d65a46c656e64a46172677380a26964a9613265633866636534a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-819b-6105-8000-f5fe3c4b1afe', '96c2451d-e277-dcef-e7f7-41949663197e', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x6d73677061636b3ac7490193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964a9393939623533343135a474797065a9746f6f6c5f63616c6c'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-819b-6105-8000-f5fe3c4b1afe', '96c2451d-e277-dcef-e7f7-41949663197e', 2, '~__pregel_pull, reason', '__pregel_tasks', '\x6d73677061636b3ac7480193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a46c656e64a46172677380a26964a9613265633866636534a474797065a9746f6f6c5f63616c6c'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-81a6-6def-8001-3f37c1948294', '8b7cfcbc-5edf-c4e5-a1fd-eb045bfd971f', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x6d73677061636b3a91c7e20594bc6c616e67636861696e5f636f72652e6d657373616765732e746f6f6cab546f6f6c4d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a4746f6f6ca46e616d65a5636f756e74a26964d92961643235656263362d3530313433363734386565343835353565646632646431643064356430306234ac746f6f6c5f63616c6c5f6964a9393939623533343135a86172746966616374c0a6737461747573a773756363657373b36d6f64656c5f76616c69646174655f6a736f6e'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-81a6-6def-8001-3f37c1948294', '8b7cfcbc-5edf-c4e5-a1fd-eb045bfd971f', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', '', '1f20352b-8194-6522-8001-83b6a7ff9c10', '2936c404-c198-14b8-66bf-1cdcf034345f', -3, '~__pregel_push, 0000000000, 0000000000', '__interrupt__', '\x6d73677061636b3a91c7c40293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756582af616374696f6e5f72657175657374739182a46e616d65a46c656e64a46172677380ae7265766965775f636f6e666967739182ab616374696f6e5f6e616d65a46c656e64b1616c6c6f7765645f6465636973696f6e7393a7617070726f7665a465646974a672656a656374a26964d9203836653737616134303032383930613765383663663932313335303963663831af726573706f6e73655f736368656d61c0'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', '', '1f20352b-8289-692a-bfff-c2b5cd9e4496', '69ea3b4b-e0f1-2b9b-1224-cb856964afb1', 0, '~__pregel_pull, __start__', 'messages', '\x6d73677061636b3a91c7a70594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b5636c65726b20646f20636f756e74207368656c7665b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ad637261736865642d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', '', '1f20352b-8289-692a-bfff-c2b5cd9e4496', '69ea3b4b-e0f1-2b9b-1224-cb856964afb1', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', '', '1f20352b-828a-6b12-8000-50870587234a', 'c245cfec-03df-4887-418e-d49f9e97dcb5', 0, '~__pregel_pull, reason', 'messages', '\x6d73677061636b3a91c801580594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d93d7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a468656164a26964d9203562653762623135383438316161393736383534326664393139373163646635aa746f6f6c5f63616c6c739184a46e616d65a5636c65726ba46172677381a57175657279af646f20636f756e74207368656c7665a26964a9633232613934336534a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', '', '1f20352b-828a-6b12-8000-50870587234a', 'c245cfec-03df-4887-418e-d49f9e97dcb5', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x6d73677061636b3ac7610193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279af646f20636f756e74207368656c7665a26964a9633232613934336534a474797065a9746f6f6c5f63616c6c'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-8299-6637-bfff-98f47a22065c', 'a9f56eda-ff97-d478-a9d8-e531a065850c', 0, '~__pregel_pull, __start__', 'messages', '\x6d73677061636b3a91c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74af646f20636f756e74207368656c7665b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92634656539373933323266373938633637343639356561623861646331666464302d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-8299-6637-bfff-98f47a22065c', 'a9f56eda-ff97-d478-a9d8-e531a065850c', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-82a7-6af7-8001-67df963ccebc', '4ae1c377-12f9-761e-c9c9-735b8e8201fb', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x6d73677061636b3a91c7e20594bc6c616e67636861696e5f636f72652e6d657373616765732e746f6f6cab546f6f6c4d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a4746f6f6ca46e616d65a5636f756e74a26964d92961643235656263362d3462313933323064303737633934316535353135633030656266653738343736ac746f6f6c5f63616c6c5f6964a9376139616139366431a86172746966616374c0a6737461747573a773756363657373b36d6f64656c5f76616c69646174655f6a736f6e'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-82a7-6af7-8001-67df963ccebc', '4ae1c377-12f9-761e-c9c9-735b8e8201fb', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('5a481776-b5fb-417e-8dce-80824bb93d7b', 'clerk:2936c404-c198-14b8-66bf-1cdcf034345f', '1f20352b-81a6-6def-8001-3f37c1948294', '33955d0d-bce3-522b-6eca-c176cf97a91f', -3, '~__pregel_push, 0000000001, 0000000000', '__interrupt__', '\x6d73677061636b3a91c7c40293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756582af616374696f6e5f72657175657374739182a46e616d65a46c656e64a46172677380ae7265766965775f636f6e666967739182ab616374696f6e5f6e616d65a46c656e64b1616c6c6f7765645f6465636973696f6e7393a7617070726f7665a465646974a672656a656374a26964d9203836653737616134303032383930613765383663663932313335303963663831af726573706f6e73655f736368656d61c0'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-829a-63dd-8000-3bb7162c2173', 'db7c5752-af91-c137-d203-924ac3926038', 0, '~__pregel_pull, reason', 'messages', '\x6d73677061636b3a91c8017f0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d94a7b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a227368656c7665222c22617267756d656e7473223a7b7d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a5636c65726ba26964d9203063343236623435666362626633656338343631663830313962633066316564aa746f6f6c5f63616c6c739284a46e616d65a5636f756e74a46172677380a26964a9376139616139366431a474797065a9746f6f6c5f63616c6c84a46e616d65a67368656c7665a46172677380a26964a9363133393838303439a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-829a-63dd-8000-3bb7162c2173', 'db7c5752-af91-c137-d203-924ac3926038', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x6d73677061636b3ac7490193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964a9376139616139366431a474797065a9746f6f6c5f63616c6c'),
	('293a162e-0064-488f-8cfa-6d3225cce82a', 'clerk:a6c9ee2c-8870-8259-2f13-f3feab9ed55e', '1f20352b-829a-63dd-8000-3bb7162c2173', 'db7c5752-af91-c137-d203-924ac3926038', 2, '~__pregel_pull, reason', '__pregel_tasks', '\x6d73677061636b3ac74a0193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a67368656c7665a46172677380a26964a9363133393838303439a474797065a9746f6f6c5f63616c6c');
INSERT INTO public.procrastinate_events VALUES
	(7, 4, 'deferred', '2026-12-29 06:40:21.368582+00'),
	(8, 4, 'started', '2026-12-29 06:40:21.371479+00');
INSERT INTO public.procrastinate_jobs VALUES
	(4, 'app', 'oxygraph.run', 0, '293a162e-0064-488f-8cfa-6d3225cce82a', 'crashed', '{}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-29 06:40:20.468796+00');
INSERT INTO public.store VALUES
	('readers', '7', '{"fines": 0}', '2026-12-29 06:40:21.366563+00', '2026-12-29 06:40:21.366563+00', NULL, NULL);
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
