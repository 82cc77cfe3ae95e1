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
	('d50a218f7f5e16fcc8d68a5e1f0e1984', 'first', '1b98905f5f61be5be7ea464cc8fb6f89', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.1111124, 1798762783.112707, '\x01600602f50c00061a4821504dd306c3863f2445f0e5feffbbbfb7d6dd0981d60b3c609ab0bddfad313363423c0040003f00059a18ea92f992bb0c9a342d9cbbfde37bfa99c65c8df95a074d9a14c5f335aac7d5f16a7bfab7b0b550cbdfd3573cc1955f4698c398db4fd9d73a048e534f3877059a53b8244e05bcf1db7cfbcd35777ac6b7fd697c3c61b0f5ef61f802a95b121fd014416a5f90942abe106852187c0d33d4367cd1c576a062f802df822bbd36c2be507cfa1acb67c8f890ba89bbe233d14013441421a9e24f9eb99c33c03d8da43f685af861ecaed679e31a7fbacd984f505840b81d4a5d280351041121dfe68872bccaf12bfe09df843d5f0b5ded9346e7cefe74f5ce8126e54d71da58e68d5f9c3c566ba1db7bed196a1fcd1bb5278a960e8a7baf062c2010669053457a3b27d4847b6ba8044dc880f5c0267423fb048f3a03acde1f790eda1fcaff01c1ed5baed3d648e8ee5d6d79801311b4fb500af2f62a71595ed83cc0bce14125f1a1423ed39636a9550f2d749703073f70d02dde6e1dc05e6a0e68743cdd8ea7210eb21de2e7c23beb762f9570785261b3c999d6', '\x0120b125020004027b5c636c65726b71756572795c223a5c22646f205c227d7d3136362c313431380a00008021760144f8619640e38c48011022f084ef0e48351d5087a5f3c0f48d1c04', '\x01209dbd010098d936636c65726b646f20227d7d82cca60eccb40b00ea8109a2071eec3c506e808af2000ec36ba317f8029e02d137858cad811e238181', NULL),
	('da6289f7d9b3c009420317e260a17478', 'first', 'e849434277410095bd4b37357482b3a1', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.1476202, 1798762783.1488721, '\x0160fd01750b0076963e215089d30643c57fdae85a04f523456fed3fbfb5e141c3cb62ee62d6b519333333043200360036009a342d9cbb7d6454fdcc63aec7bc2d42932645d7197b31c71972eb537d5c5c5be8e551f575dd70e5988a7b8ef91dd9bd2d22a857cce1d93a6760af63d2bcf203040502bf43a97bd5cb71281f644f3877b191a8b851cc28e18b41d317ddd5cf620ce341d397dc3508eb68dee83dd175f93cf0bdfa3d5ce9b68afb42976a642c9fa1e3430c1b785dcf5c009a125184a4843f796673ce05d548fa81a6851b0c519488906d100579d9f3ebfa13ee6c8c8d536f0b9ded13eee5dcd9a3aede09d0a4bc1fa88c65deeb8b93c8ac2d742edcbbed1158282010c618a11b3d4d8e41c305626206a6176c4237824f6083c93f820c5253fb4a10f4fec9a7faa385ebc4bad6135fdcd08eb152ccdb2b88c57e616f8069c380426242813943835653ec78bb322c1c020ce62a6542a265768c2cdf0a810a09e67bc1d094bdba7b299ac313349b4d4eb206', '\x01209b7d0100687b5c7d7d3136332c31303137330a00ea677b6000224c304bf070464c0092e80ef0d8708374400d96ce03d3377210', '\x01208b5d010050d9247d7d82cca30accad0a00d881095a071eac3a506e808ae9400c794a87195a7053c8d81ae831121808', NULL),
	('d24e58e599dbc05744b00249097afa3d', 'first', 'ad25ebc624dee4aa53789b035fc38e85', '6f1384d5a22b939f051f6fab4356a2fa', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798762783.1546712, 1798762783.1601331, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('654728454bac4e1c9e1a2578278fd257', 'first', 'a3de2f71bbf7cb0e2f67a761cea1ecc8', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.1655774, 1798762783.1663446, '\x0120e735020064027d7d316538343934333432373734313030393562643462333733353734383262336131327d7d0900100aac5f24f0b890401a5f0900209123e091782db8082c814d480804', '\x012071fd000048313138302c313138310600c0677bdccfe8c0cb25549511f533b9f4e31c04', '\x0120670d010040a13182ccb401ccb50700b48109ca061e2c36506e808ad7400c5b033d46020301', NULL),
	('6f1384d5a22b939f051f6fab4356a2fa', 'first', '6be9ae2b45221316e2426910bb1e8b13', '20b70cf9efafd877a0b9d5c0b5529692', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 3, 1798762783.1421576, 1798762783.1710806, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7d', '\x0120e04503009403315f737465707d7d6666373933356136322231222c223a7b225f6964223a223664316539386332222c22746578745f6f66223a227d7d5d7d7d0e00073398aae28e9cc0c891371042337775800a001c8e043c20af051e810552001d7803c454fdcc397d235b01', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', NULL),
	('c24cb012c8c6aa964d07ec9c959c7bb1', 'first', '26916afeecc1a4fe6b6f7fa6f95052e0', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.175915, 1798762783.1766229, '\x0120fd2d0300a403636c65726b71756572795c223a5c22646f205c227d7d313162393839303566356636316265356265376561343634636338666236663839327d7d0c00c00aac1f27f0b89b008d0a0b9009cce0602e706dce405e8089d76b3f4720ad2e02cb6013120201', '\x012071fd000048313138382c313138390600c0677bdccfe8c0cb25549511f533b9f4e31c04', '\x0120670d010040a13182ccbc01ccbd0700b48109ca061e2c36506e808ad7400c5b033d46020301', NULL),
	('20b70cf9efafd877a0b9d5c0b5529692', 'first', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798762783.1014347, 1798762783.1809304, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74227d7d', '\x7b226f7574707574223a2231222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', NULL),
	('46a55ca0476415817863e9d8d0a849ff', 'second', '1b98905f5f61be5be7ea464cc8fb6f89', '0d5dd5c01d77d0a7c23236f6f45184f1', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.2143872, 1798762783.219484, '\x01601903d50f00969d5324306f9b03837d64246cb522df66ed9baced3e04f82bd62268419e2bae56dbd32c1c0c2c204600490048008f25ae965b47ed35501376414f5d73e5982376ed52d031f715ead3772e9b6f368f3cb16b17b3ed50bb3dc99fc2d8f9f4159211b2e9ae4f7fdb1b67aeee915136cfebcb479e088f9d47b4db75b961736f708060785e72cb928bf47d818e5980e96bb1425fc0bb9dd9b9cf94a9ee617be79f6e922f10ccbe3e1157d2d358f1815d93b479a5ac7571d5d8c54050198402116edeedca710a5f64e9f98e7ce8b1849d6d7ed9962e9ae89bf79c70a6233ff2906d4f6b84e1a194f0d2530bfdb63bd7147639a6495917ff72e7a27308a04f2beb14bb147c9ad407d3e49814474f9a69d81c4181c360380c8387c1c1014348d62896eca278d5dda0d8b58ba53e30a64959ca52ca3ab32b8c427ed1bfed5fa05ae4f3c8d21f7fe9e6dce1ebf2de59d8c5bc27ba013e2010661054547a8343c85133181e208a0240dc85101a950238980120cfa09c9370a463bac28052201220807bb0897340a605b832d8b9464d16b7064ad0840c582f6c4237b2cff0a81f60f1fd91e7a00d43f93f20b87dcb74daea12ba7f575b18e0b404ed309442de5e262ecb0b9b0798373c28253e94c8e7dad2a6b7eaa185eee1c0e1070ebac5dbad63d84bcc010dc6d3dd781afa20db45fc5c7167d1eea5100e4f286c3639d31a', '\x0160a600c50600724c282250899b03094298b44794a4df402b6b39b1c6862b243c1471ebdc159d0732aaaa6a085114458f951e2b45dde712a21865a5840004208b5210bacf190ecca2c6dcce434701334462890da842f2759f3b306386d00b9d747c6b509c524e2d8a85619a40b666b584db78beba1307cc98b55482435787ae0efdb03dc1d16d0e3de1f7a8fd1cc71d8d4f27a3af8b7c169c7b65f4f93df1e4ba8a6c64f3bc3af9071a0410002b33a2624050df0a72223717f0119891b8039283aac25b0da0700c8174750a7b1098b1e8dd58b35d3641e14404164bdfc86b', '\x3d', NULL),
	('0d5dd5c01d77d0a7c23236f6f45184f1', 'second', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798762783.2085865, 1798762783.2225482, '\x0120817d02009403526561645c6e5c6e5b4174743a2075706c6f61643a636461396438383762373166313166322f6c6973742e7478745d222c22615b22225d7d7d06005661ec2a5c7854f274cf379b0209b0490781', '\x01601d009d0600040b596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c20636c65726b20646f20207c2031207c2031207c20526561645c6e5c6e5b4174743a2075706c6f61643a636461396438383762373166313166322f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c225c223e5c6e54776f2061746c617365735c6e3c2f66696c653e7d7d0a00b9031a83aac25b0da0700c8174750a7b1098b1e8dda866cb2202b5a56fe435', '\x3d', NULL),
	('2b52bc977cd3415ab1d1cd8a4bf5e31f', 'long', '1b98905f5f61be5be7ea464cc8fb6f89', 'be14398df4dd15ada40db5864b90a341', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.238976, 1798762783.2399461, '\x01607105e5110086205f24204f9d0323abbe6c9f2819e3dbd1b27d3efd1237368061eefabeaff30d09442d4008c02e51005200500053c13ae531b59a0fc90f9f966143a0a4a61aac7b488dd4a7c8ecb06edd3423735fa75efd181ff57dd4318658b74e59f8a90de5c5a54eacdfd557c7c31cfbe2f5ea2f7cc1956b9c789047fd5de53bc6100111b33e01f4ea867bc4ba695ed4d34bb64ea10dafcb3d61bcc24243c2dfb3b89c4588ca2733320b542a2156a132e00dcfd5b95f69a5ba9ff0fd7e35bc78f298afaf97c3a74c2a56f18175916cdfa78673190fef3ac6d9253f6968dde2ebf2de4258a7bc317429987ac34f56d42931cefede18ff21f9a27ab5efc9c2172118fae63d1b5c698c27de1d0baf560a9e9fd99bcfa45ae8173e4678b04e221269b88c3f790c918844a4a1b4d65a6badb5d624499224499224298aa2288aa2288a20088220088220e8799ee7799ee7791cc7711cc7711ca7699aa6699aa66918866118866118665996655996656952043d4ec32c5708ae8ec7d05074b284fc0bff64aa45808da881b822222292149424a5c630231129493a1288b178ec5450c8b2ff9f01c212cf50d00443314803432a2485211c1489111c4a071cdc40830c63708105ad3052d031d1770d2b2573596b484d931559d64bc187def67d665091598b7d23762c6dabcdb70c0486c9721bb75aacddad5c5b09387def773525c5c75e0c2cdbd29bddac294739a85079a8e99c9519b529b78e3add093a98ec21f17901ff8840e9238bc6f3eb56fa3594ecdb8bf3b91057ab405d2a2b84275bc96cd24a6c', '\x01603a03ad060012cb1f1a90a5e90b7353e3d8855bf7c3c3b87d5d279bec26fd64066666216c7a6883e433ddddddddddcdccccccccbcbbbbbbbbabaaaaaaaa9a999999998988888888787777777767666666665655555555cdab89676508f4841ba8800c6290f2c74808287965395e1c7ac21702f183be3884185420437f00f8800790d3274e8bc0216ca831e461ea5763909314980e12682060dc1b6aecb56f894b6dba5d1e7f9af42abe6452b1bb56fdef5efb39eb76e8cad9c6b46686f155cb60c54e6d2117f282c42d6cc8acd6038a4d027c11918e9f3e6daf01', '\x3d', NULL),
	('be14398df4dd15ada40db5864b90a341', 'long', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798762783.2360094, 1798762783.2427938, '\x01609302e50300f2c61112c0173a6f74dbfaff24a54c2925f120af1307c30018ffffffffabaaaaaaaa888888888866666666666cdbb6edb66ddb96244992dcb66ddb44444444e445e372224640100a034165a820be76c093cacd101201d2ed06fffbbffffbbfbfbbe578138d99c4e8128b49258192dad5b7cc6e594b4d4908d8242510', '\x0160e002dd0500924a1e1880391df8d548fb8d57375cac9850a9b49bec26ff6a27b1d34d73dcddddddddbdbbbbbbbb9b999999997977777777575555555535333333331311111111f1eeeeeeeececcccccccbc7935f1ec000a152fa8449de4a805a5434194821626bd910a15cf14c923858c54c951813a8510c21fbe505f48f9620c8368a821f0a1fed118a093149a0e1012827463b173aff7fb7a3eafe7533b72bdadc6acb075d16aa4da434999cbdc6db8d2fead96052a9b12a04424c93ffd2481', '\x3d', NULL),
	('f04ec186433963babb3394bdf5ff0ff2', 'after long', '1b98905f5f61be5be7ea464cc8fb6f89', 'f091e98f96e555bde6af4fb63396a13a', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.2673593, 1798762783.2686918, '\x01601302a50d00969b4e242051db06433b1e894d710b366d862fbf79c40f9787eb0480387cac4d34fbca808000d0014100450043002d616e7136a88a5cb6f5a6ed56a852d570dbed2727d46f0dd715d7df5ea852c5283b673337b94b7e8d503f21f8208aed09f5959de1ccb33d5082ebf874f8b717019798a080385e6aba5293a4fbc26d77c049c79e463a8137fb3adfbe934ea69ed91b0f359b7c8918fb0955bc915c3e8d13a89a24c5378a521d6f18543111a7c3915b8b37ba2c6e27ce1dc52fcab04938f2bdfa6d38d36f1f788832a833b27c96902fb9dcc82b7b6bcc4155c63429aae35fdeda7bce0109b5a28ea1aa616861deedf348367bea36b316d3943129e93642017814e05a58888f42c14282c142c883040760991426799de457f62f9c1b08fdad74b75f9a3d7ff6a9ab7f1e54316f8ed4c8ae377bf3b464f7563abedf3e0a2a2010669053367a82a0c052c800ede3be9046f6793caa0758be3f720eda1ecaaf0342b56f79a7ad91d0bdbbdaca00272268f7a114e4ed55c4657761fb0063c3835ae24309f9bc2d6d5aab6e5ae82e070e7de0905b3cdd3a86bdc41cd0e078ba8fa7a11d643bc4cf8577d6ed5e2ae1f0a4c2669333ad01', '\x01600d07250700928b211b70490b0fa6617b99b602ebb5c00e0113e270491152603b56f53f5f3733a906a0849d1c069e78b1bbbbbbbbbbaaaaaaaaaa99999999998888888888777777777766666666665555555555444444444433333333b39a78563445c0db6082275e20c711ad1c49c293462c0a1794b7c18b81b0e15d508e1c1778f1361830021f9cdf097f3914046da831e4410af5a331809314587212682060d82ba851af7df63b5ccf439af8a43eafd995f6494e0d3e6953e4ce5b5742d08646a88c8a82aeb9dfaa7d56b0bf6a3d5d5551cdb04ed2c920c72d9ad542406553025f4492e3a71fde6b', '\x3d', NULL),
	('f091e98f96e555bde6af4fb63396a13a', 'after long', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798762783.2625911, 1798762783.2736776, '\x7b22617267756d656e7473223a7b227175657279223a224d6f7265227d7d', '\x0160b2068d060002cb201c70a7c9033df0ff67fd2fedd71029047810d365491112687f55fff30589c4490c0147dc3033333333f3eeeeeeeeaeaaaaaaaa6a666666662622222222e2dddddddd9d9999999959555555551511111111f16ae2599121fc142d70c40d72fc7094233978720e8bd286f253f452205df8319423c7016e7e0a046dd005ef9fa4bf18060269a821e8410af5a331909314583a12682060ec17f6ffff3b834fda14b9f321bb7533b39939333be3b895663362bdcc62b66a4079c19ea09745161b32abf501954d09f045241dfef4b51208', '\x3d', NULL),
	('7bb4ec9445d8df6bc00e6e944242b91a', 'typed', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798762783.2882242, 1798762783.2963972, '\x7b22617267756d656e7473223a7b227175657279223a224b656570227d7d', '\x01206bc502007404596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c204b6565707d7d04007800ad55f33a118125d237b215', '\x012073f50200e404d953596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c204b656570a56578747261800400d514ce4760c1ad810e238181', NULL),
	('c16ec863ca3b97cf32092a6637fd27b1', 'paused', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 5, 1798762783.3103335, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74206c656e64227d7d', NULL, NULL, NULL),
	('0a1c3fadb2ab6646f88c79165576aa5d', 'typed', '1b98905f5f61be5be7ea464cc8fb6f89', '7bb4ec9445d8df6bc00e6e944242b91a', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.2913618, 1798762783.2925417, '\x0160fc01d50c00065a4821404fd306f3d64c52342de57fd8f6b6b630a7b266974b9d1c13fbcbc06f330c634c3c0040003f00059a1cea72b992bb0d9a34299cbbfde373fa99b65c6df9da074d9a12c5f335aa8aabe3d5e6f4af61aba1963fa7af788227bf94b0c796db4fd9d73e04cfa9239cbb02cc295c13a702def865be7de6983b3de3dbee34561c71b0f5cf69b802a95b131fd014416a5718295d5c21d09438f81876a875b8a28bfda05af802df8227bd56c2de5074fa1ecb67c8f8903a8abbe233d14053441431d2c58f3c73356780739a910ea1496167b1bbdae68f6bfce936635e618101e1762875a10c511411319ebb044672bceaf9157f848fc29caf85aef64863f3667fbafae64053f2b6387decf2c62b4d1eabb5d0edbdf60eb515cc19b5238a968fc5bd57032a2010669053367a6ba0004dc880f5c826a4917d1e8fea0196ef8f9c83b687f2eb8050ed5bde696b2474efaeb632c08908da7d2805797b1571d95dd83ec0d8f0a096f850423e6f4b9bd6aa9b16bacb81431f38e4164fb78e612f310734389eeee3696807d90ef173e19d75bb974a383ca9b0d9e44c6b', '\x0120c45d0300d404596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c204b656570313634323131383508001380f608024428632e41cb4c0c780049aba67022024ba46f642b', '\x0120ba750300e404d953596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c204b65657082cca415acccb909000782090e02e43081a08c8032028228aad9b28f40ed5a037d47025b01', NULL),
	('6b053c0d50abbd66688b1fd8a964e472', 'paused', 'e849434277410095bd4b37357482b3a1', '0773d56467b77983e5a9eda13022a87c', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.3234105, 1798762783.3239222, '\x016002028d0b00c6563f215089d30643c57fdae85a04f523456fed3fbfb5e141c3cb62ee62d6b51933333304330036003700069a342d9cbb7d6454fdcc63aec7bc2d42932645d7197b31c71972eb537d5c5c5be8e551f575dd70e5988a7b8ef91dd9bd2d220da25e318767eb9c81bd8e49f3ca0f101408fc0ea5ee552fc7a17c903de1dcc546a2e24631a3842f064d5f74573f8b318c074d5f72374760eb68dee83dd175f93cf0bdfa3d5ce9b68afb42976a642c9fa1e3430c1b785dcf5c009a125184a4843f796673ce05d548fa81a68503519488904631bf0da2202f7b7e5d7fc29d8db171ea6da1b37dc2bd9c3b7bd4d53b019a94f70395b1cc7b7d711299b585ce857bb70d282010c618a11b3d4d8e41c305626206a6176c4237824f6083c93f820c5253fb4a10f4fec9a7faa385ebc4bad6135fdcd08eb152ccdb2b88c57e616f8069c380426242813943835653ec78bb322c1c020ce62a6542a265768c2cdf0a810a09e67bc1d094bdba7b299ac313349b4d4eb206', '\x0120c6d50100907b5c7d7d5c6e6c656e6431363431393138330c001580f618024448632e81cb4c0c1f4012384593a7667207386cb8413aa0064be781e91b3908', '\x0120afad010060d9487d7d0a6c82cca413ccb70d00fc8109ea071e2c3f506e80ca7d20064749c02c63172979784a83195a7053c8d81ae831121808', NULL),
	('0773d56467b77983e5a9eda13022a87c', 'paused', '6be9ae2b45221316e2426910bb1e8b13', 'c16ec863ca3b97cf32092a6637fd27b1', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 5, 1798762783.3190122, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7d', '\x01209bd50100c06e756c6c5f737465707d7d5c6e7b5c6c656e64227d5d7d7d0a004e515a0ad4a0f53c1449c021f25af011584005d0013840acd7cf86d2df3210', NULL, NULL),
	('4cbfc117a1c49d2b92fb42b7ea073e6b', 'crashed', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 2, 1798762783.403448, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74207368656c7665227d7d', NULL, NULL, NULL),
	('5be7bb158481aa9768542fd91971cdf5', 'crashed', '1b98905f5f61be5be7ea464cc8fb6f89', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.4065557, 1798762783.4076123, '\x0160ca010d0c0046184422504d9b03c3a2f944e4fe5fcab71fb1ceb6381fc2c607d9c9fb2e198cb816aaaa7a083a003a003b00102a2f484a155e0830298fbef1d75a1f970d5e30d9369863f40b4c8f7b63bcb44c064c98166d99ebebd7ba35c51815e3970e9830297bf61c7e41e998f1653ee62a6b4e505840b032d430a1d6b873a22d53a0b963cf7117e065cec6b96edefc68655ee5b56cc2c9a36afdc5e005727f0e0f608a02138d1b544e90a9d6a0b837d1b9b0b22f23942590ad3d23d50a2935e4feb891b935668009228a905461276eed395680af45921f302dba6a2d46dd2e510411217fb42fb5b331a25cd3356c6476a27fa8e597905d3a59e6d8491f13ed1c6052bc144764d63392f1322f4ebbba979095f7a51f9701272010669073447af826d4847b28a8443ccac0e46213aa115c1e8fea0196ef8f780eda1fcaaf0342db9f8ad3ec89bed407382d413b865280b7578945f2c2e601e60d0349898964e4736d5111adfa6b71771cd029c6c1bc78cbeb68780939a0e178ba1def3a19646196b0d9e4dc56', '\x0120b865020084027b5c636c65726b71756572795c223a5c22646f20207368656c76655c227d7d3135312c31363136370a000780f6a80144686296b0e38c8001102ff084ef0e48351d5087a5f3c0f48d1c04', '\x0120a4150200d8d93d636c65726b646f20207368656c7665227d7d82cc97ad10cca70c00f18109be071eee00cc16c93c0ca0973d80c8f0dae805be80a740f44d21636ba0c7486020', NULL),
	('4ee979322f798c674695eab8adc1fdd0', 'crashed', '6be9ae2b45221316e2426910bb1e8b13', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 2, 1798762783.4108317, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7d', NULL, NULL, NULL),
	('0c426b45fcbbf3ec8461f8019bc0f1ed', 'crashed', 'e849434277410095bd4b37357482b3a1', '4ee979322f798c674695eab8adc1fdd0', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.412865, 1798762783.4134338, '\x01600402850b0076963e215089d30643c57fdae85a04f523456fed3fbfb5e141c3cb62ee62d6b519333333043200360036009a342d9cbb7d6454fdcc63aec7bc2d42932645d7197b31c71972eb537d5c5c5be8e551f575dd70e5988a7b8ef91dd9bd2d22a857cce1d93a6760af63d2bcf203040502bf43a97bd5cb71281f644f3877b191a8b851cc28e18b41d317ddd5cf620ce341d397dc3508eb68dee83dd175f93cf0bdfa3d5ce9b68afb42976a642c9fa1e3430c1b785dcf5c009a125184a4843f796673ce05d548fa81a6851b0c519488906d100579d9f3ebfa13ee6c8c8d536f0b9ded13eee5dcd9a3aede09d0a4bc1fa88c65deeb8b93c8ac2d742edcbbed1158292010c61821233dfacaa00963d05081989081e9814da846f0696c70f9479c41dcd45e09c2dc3ff954ffb4701db1aed5c41736b43bac14f3f60ab1585ed80d306f1850494ca862ce60d06afa1d6f5786054880c15ca54c48b4cc8e91e55b215090605e2f187ab297bb97ba393c51b3d9e46c6b', '\x0120c8e50100a07b5c7d7d5c6e7368656c766531363431393138330c001780f628024468632ec1cb4c0c204012404597a7667207386cb8413aa0064be781e91b3908', '\x0120b1dd010090d94a7d7d0a7368656c766582cca4ad13ccb70d00fe8109f2071e5601ccb6ca3c0ca0971f8885a4e682943c3ca5c10c2db829646c0df418090c04', NULL),
	('444e88fcbe23e78644d2057f8659cb95', 'paused', '1b98905f5f61be5be7ea464cc8fb6f89', 'c16ec863ca3b97cf32092a6637fd27b1', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798762783.3151917, 1798762783.3157415, '\x01600b02050d00569a4821504dd306c3863f2445f0e5feffbbbfb7d6dd0981d60b3c609ab0bddfad313363423d00410040007c059a18ea92f992bb0c9a342d9cbbfde37bfa99c65c8df95a074d9a14c5f335aac7d5f16a7bfab7b0b550cbdfd3573cc1955f4698c398db4fd9d73a04ba503a4e3de1dc15684ee1923815f0c66ff3ed37d7dce919dff6a7f1f184c1d6bf87e10ba46e497c405304a97d4152aaf842a04961f035cc50dbf04517db818a0914f75efd165ce9b511f685e2d3d7583e43c687d44ddc159f89069a20a20849157ff2cce59c01ee6924fd41d3c20f6377b5ce1bd7f8d36dc67c82c202c2ed5006510411218d5efedb1c518e57397ec53fe19bb0e76ba1ab7dd2e8dcd99faede39d0a4bc294e1bcbbcf18b93c76a2d747baf3d43eda379a3f644d1d2112c2010669053457a3b27d4847b6ba8044dc880f5c0267423fb048f3a03acde1f790eda1fcaff01c1ed5baed3d648e8ee5d6d79801311b4fb500af2f62a71595ed83cc0bce14125f1a1423ed39636a9550f2d749703073f70d02dde6e1dc05e6a0e68743cdd8ea7210eb21de2e7c23beb762f9570785261b3c999d6', '\x0120b655020064027b5c636c65726b71756572795c223a5c22646f20206c656e645c227d7d3136372c31353138320a000580f698014448629690e38c70019023f084ef0e48351d5087a5f3c0f48d1c04', '\x0120a2e50100c0d93b636c65726b646f20206c656e64227d7d82cca70fccb60b00ef8109b6071e8c3d506e800af50072c36ba317f8029e02d137858cad811e238181', NULL),
	('f80c7ed3f0c02ee67d2d03a55d069428', 'paused', 'bf06b116b0f9dc5b6f17ea563e9944e9', '0773d56467b77983e5a9eda13022a87c', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c226c656e64225d', 1, 5, 1798762783.3274345, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('501436748ee48555edf2dd1d0d5d00b4', 'paused', 'ad25ebc624dee4aa53789b035fc38e85', '0773d56467b77983e5a9eda13022a87c', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798762783.3270407, 1798762783.3306859, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('6e427b64eaa373cca813c3fd2c90c7e7', 'crashed', '82045a5232c30d4d835b8fc5e6bce65a', '4ee979322f798c674695eab8adc1fdd0', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c227368656c7665225d', 1, 2, 1798762783.416444, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('4b19320d077c941e5515c00ebfe78476', 'crashed', 'ad25ebc624dee4aa53789b035fc38e85', '4ee979322f798c674695eab8adc1fdd0', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798762783.4161167, 1798762783.418723, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL);
INSERT INTO public.oxy_checkpoints VALUES
	('visit', '', '1f205790-aba8-6112-bfff-025ffb4882b6', NULL, '|__start__|', '\x01206f650100d8a5ffc70320920001a56669727374a672756e5f6964a5666972737405002da528cb8823430bcc8070238283', '\x016060001d0400340532372d30312d30315430303a31393a34332e31303833313131663230353739302d616261382d363131322d626666662d303235666662343838326236c78b24ae636c65726b20646f20ab6669727374218181910f0034c42609c5041122be86a207d86e8998eca58cc14af95bc6e52dc0ba9038ca73d03bbdc73299992563238183'),
	('visit', '', '1f205790-abaa-6d48-8000-e9222704e8e7', '1f205790-aba8-6112-bfff-025ffb4882b6', '|branch:to:reason|', '\x01206e350100d000c70320920102a56669727374a672756e5f6964a5666972737403002ca528c9886eb44310', '\x01601100350300040432372d30312d30315430303a31393a34332e31303934343731663230353739302d616261612d366434382d383030302d653932323237303465386537830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('visit', '', '1f205790-abf5-6157-8001-6a1af8c05105', '1f205790-abaa-6d48-8000-e9222704e8e7', '|__pregel_tasks|', '\x01206e350100d001c70320920203a56669727374a672756e5f6964a5666972737403002ca528c9886eb44310', '\x0160940035050032c61721a0291d3f867feafad97118aed93fda26845476d51bb2b7a4b47287a6af8ffaa5048c94504a2585e4db4079e68d3c858682782084c8390c1174701e83c9427db5c39ebb5bf036c3d52fa8af71e8b6eaf5be92b53c20034c3b630b6ebc715717001a2be00dddbd14333b0671ca40912f651df3dd2915abef786d96268a511299e78ab50ecaf6eb4f909941422f03401543a126e0286f07f8bee8b1bc6666d7d8488420'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac02-660e-bfff-8ec917befd20', NULL, '|__start__|', '\x012096c502003404a5ff81a0d92431663230353739302d616266352d363135372d383030312d366131616638633035313035c70320920001a56669727374a672756e5f6964a56669727374060054a528c8b052ca78420601ccc075238283', '\x01607600cd0400840632372d30312d30315430303a31393a34332e31343533303231663230353739302d616330322d363630652d626666662d386563393137626566643230c7a124a8646f20263666313338346435613232623933396630353166366661623433353661326661218181910f004ac4261fc5041c22be91a207d82e8c982c45658c4aca8a012e1ff4e622e228cf41eff41ecb6466968c8d040e02'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac04-6993-8000-6572a0f9b073', '1f205790-ac02-660e-bfff-8ec917befd20', '|branch:to:reason|', '\x01209595020024040081a0d92431663230353739302d616266352d363135372d383030312d366131616638633035313035c70320920102a56669727374a672756e5f6964a56669727374040053a528b8b052c87865b40310', '\x01601100350300040432372d30312d30315430303a31393a34332e31343632313131663230353739302d616330342d363939332d383030302d363537326130663962303733830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac16-6379-8001-d2fd6c3be569', '1f205790-ac04-6993-8000-6572a0f9b073', '|__pregel_tasks|', '\x01209595020024040181a0d92431663230353739302d616266352d363135372d383030312d366131616638633035313035c70320920203a56669727374a672756e5f6964a56669727374040053a528b8b052c87865b40310', '\x01608300550400440532372d30312d30315430303a31393a34332e31353334313331663230353739302d616331362d363337392d383030312d64326664366333626535363991c749a580a26964a966663739333561363203030383029211009b5bc01bbaf32866f603e21479221fc63ad6ba6649403c8058d14a551a788d70a98933cadb01be2f7a2caf99d93536122108'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac2f-6f75-8002-c670ef99e7ba', '1f205790-ac16-6379-8001-d2fd6c3be569', '|__pregel_tasks|branch:to:reason|', '\x01209595020024040281a0d92431663230353739302d616266352d363135372d383030312d366131616638633035313035c70320920304a56669727374a672756e5f6964a56669727374040053a528b8b052c87865b40310', '\x01605000150300040432372d30312d30315430303a31393a34332e31363339363331663230353739302d616332662d366637352d383030322d633637306566393965376261040404020a003a6f24685e12e012f9bce8d8dcce62ca8b02be6f7f2caf99d93536122108'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac3e-68f7-8003-5f6642f9de47', '1f205790-ac2f-6f75-8002-c670ef99e7ba', '|__pregel_tasks|', '\x01209595020024040381a0d92431663230353739302d616266352d363135372d383030312d366131616638633035313035c70320920405a56669727374a672756e5f6964a56669727374040053a528b8b052c87865b40310', '\x01602d005d0300140432372d30312d30315430303a31393a34332e31363939333931663230353739302d616333652d363866372d383030332d35663636343266396465343705050404910d00455b08ef2a87dd258529918f898e85ed2cb84bc00d71417967c0f7458fe53533bbc646220401'),
	('visit', '', '1f205790-ac4a-61d5-8002-a15d220d3b94', '1f205790-abf5-6157-8001-6a1af8c05105', '|__pregel_tasks|branch:to:reason|', '\x01206e350100d002c70320920304a56669727374a672756e5f6964a5666972737403002ca528c9886eb44310', '\x01605200450300640432372d30312d30315430303a31393a34332e31373436373631663230353739302d616334612d363164352d383030322d61313564323230643362393404040402a5636c65726b0a0042af69685e12e012f9bce8d8dcce62ca8b02be6f7f2caf99d93536122108'),
	('visit', '', '1f205790-ac57-63ca-8003-1bde0459a64f', '1f205790-ac4a-61d5-8002-a15d220d3b94', '|__pregel_tasks|', '\x01206e350100d003c70320920405a56669727374a672756e5f6964a5666972737403002ca528c9886eb44310', '\x01602f00850300640432372d30312d30315430303a31393a34332e313830303531663230353739302d616335372d363363612d383030332d31626465303435396136346605050404a5636c65726b910d00475b08dff50cbb4b0253221f131d0bdb597097801be282f2ce80ef8bbccbcb7b760d8c440002'),
	('turn/first', '', '1f205790-ac5a-61a6-bffe-478ff84f9f7e', NULL, '|kept|', '\x6d73677061636b3a82a6736f75726365a6757064617465a47374657000', '\x0160c800750700324a262980276e3383722b1ab4ae6e651ab61dc3b1b68c7a90a04c91eb9a216512d92535d97ce01213d251fe095dfd5d72e459e15539bd2dc4ecc092518f6768b9ba7a9026c78cff99736f3690a44543a6b816c30e1158ee5c6c5108070d76a7262c7526613a2018ac37953e06f3502c5010dd85e99a647c2ddb381065b6e21c40bbd6aec5e7f1e723f25f46a4f97f4083b461a349a5cdcd98b8f71d1c00ee15114e8b01f892193506e26c10182f1a5b0e60346102e59287747818067203542d38204b24ea8572a0be9f0910bea4fe828c509245bc51e099abff08b629d2c6fb2200fd8e41ee95c986141b891004'),
	('visit', '', '1f205790-aca6-628c-8004-9f2444621428', '1f205790-ac57-63ca-8003-1bde0459a64f', '|__start__|__pregel_tasks|', '\x0120713d010098a504c70320920406a67365636f6e64a672756e060031b76f294559461c195a6006841b111c04', '\x0160f90015060042881f2680556d7311b35100e9e00581a37dfed7ae56b61f382324adddddfe89a4a4f600048576ed42041647445278691ac7095406f121413961167552a13a3568c167f7ecc5588cc5f62274f149142211b85a0f8ae7894f223c809001a030ff76f5ff3edb3e335bc85cad7af02db765609ffd2bf276287ad7da31279ab779970715001db38943c233101212bc15f998d03115322570e99b2136fb14c5008a2c268979abca9841953f30ebc53f2dc02b89a37c0e7c97efdb1fcb6b66768d8d440802'),
	('visit', '', '1f205790-aca7-6ebb-8005-7e6f1e0a40ae', '1f205790-aca6-628c-8004-9f2444621428', '|__pregel_tasks|branch:to:reason|', '\x0120700501009005c70320920507a67365636f6e64a672756e040031b7672945494674a31d82', '\x016052006d0300840432372d30312d30315430303a31393a34332e32313331303831663230353739302d616361372d366562622d383030352d376536663165306134306165070707040604a5636c65726b0c00422fd360b9e635062e91cf8b8ecdad29a01d95570a7cdffe585e33b36b6c244210'),
	('visit', '', '1f205790-acbd-628a-8006-70c02d4ae37b', '1f205790-aca7-6ebb-8005-7e6f1e0a40ae', '|__pregel_tasks|', '\x0120700501009006c70320920608a67365636f6e64a672756e040031b7672945494674a31d82', '\x01602f00a50300a40432372d30312d30315430303a31393a34332e32323138303131663230353739302d616362642d363238612d383030362d37306330326434616533376290070808040607a5636c65726b910e00475b08dfe5192cb7bbc63025f231d1b1b03505b4c35d86e3b6b37c5ff4585e33b36b6c244210'),
	('turn/second', '', '1f205790-acbf-6364-bffe-f55a411b4f16', NULL, '|kept|', '\x6d73677061636b3a82a6736f75726365a6757064617465a47374657000', '\x0160c800750700324a262880276e3383722b1ab4ae6e651ab61dc3b1b68c7a90a04c91fd9e9171c56865c96e3e40998ba6fa305dfd5572e499e155647a5b89d90225a31ecf907275f5248dc63cfe33e7de8c2049020f59c0b51876c8c072e7628b524868b03b15c05267162644c2c17a53e953300fc50407d16d98aea911f9de2b0c98cc4e9c1b68d7dab5e3c97eb874431ae337ff5f1a94866cbf54dadc3ca27bdf011c00ee15114e8b01f892193506e26c10182f1a5b0e60346102e59287747818067203542d38204b24ea8572a0be9f0910bea4fe828c509245bc51e099abff08b629d2c6fb2200fd8e41ee95c986141b891004'),
	('reading', '', '1f205790-ace4-63a5-bfff-02c497db6976', NULL, '|__start__|', '\x01206d550100c8a5ffc70320920001a46c6f6e67a672756e5f6964a46c6f6e6705002da528cb8823430bcc8070238283', '\x0160cd03cd070082cb2223a027e9ffe8afffbafed88b77b7ec8d6ddb6fc1a45fc096649252ca64833c10034487030a090c000d83838205e4ffffff7f66666666a66ddbb68d88888888787777777767666666665655555555d5b66ddb12111111d1d37856250462108c4622807038043c1c0de8a382c0b7454d39e728ca2585c5188ba498fb4c0f51d355a42c714a183340a690296e72a861e092d4d9670c809382188a0d12482060cc65181594eabf35031a85b253c28f6d657aaeb36aad903af7d71bb769e2449a52269206d04c27863ba14eb913ce55354d675cd95e6bf663bddeeaaf3e41d13a71492da8af58007e75b4db94dec9a958265b672923c4ae01'),
	('reading', '', '1f205790-ace5-6262-8000-7192644bb433', '1f205790-ace4-63a5-bfff-02c497db6976', '|branch:to:reason|', '\x01206c250100c000c70320920102a46c6f6e67a672756e5f6964a46c6f6e6703002ca528c9886eb44310', '\x01601100350300040432372d30312d30315430303a31393a34332e32333831393931663230353739302d616365352d363236322d383030302d373139323634346262343333830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('reading', '', '1f205790-acef-6079-8001-61e3af970dbe', '1f205790-ace5-6262-8000-7192644bb433', '||', '\x01206c250100c001c70320920203a46c6f6e67a672756e5f6964a46c6f6e6703002ca528c9886eb44310', '\x01600800550300340432372d30312d30315430303a31393a34332e32343232333631663230353739302d616365662d363037392d383030312d363165336166393730646265830203038302910c007b284496ccf7cd753243224bd4ce4399665a6b9332e201be6f7f2caf99d93536122108'),
	('reading', '', '1f205790-ad28-60d8-8002-1ef260b6ca25', '1f205790-acef-6079-8001-61e3af970dbe', '|__start__|', '\x0120795d0100b8a502c70320920204aa6166746572206c6f6e67a672756e060035656d291ab48c103234c00c0837223808', '\x0160a700550400740532372d30312d30315430303a31393a34332e32363535383131663230353739302d616432382d363064382d383030322d316566323630623663613235c78624a44d6f7265b06166746572206c6f6e67218304030383029110007bc42650c57ccf214e465264795ff38066601323625e9532e621e52fe02d1e2d8ef21cf44eefb14c6666c9d848e020'),
	('reading', '', '1f205790-ad29-69a9-8003-e29913bcea42', '1f205790-ad28-60d8-8002-1ef260b6ca25', '|branch:to:reason|', '\x0120782d0100b003c70320920305aa6166746572206c6f6e67a672756e0400356565291a948c48463b0001', '\x01602b00650300340432372d30312d30315430303a31393a34332e32363632323931663230353739302d616432392d363961392d383030332d653239393133626365613432830505058304020e00a92b0462623e5858ebc20593908fabc98016d84e77bd50d919f07dd16379cdccaeb1910841'),
	('reading', '', '1f205790-ad39-6dd0-8004-433d39c5826a', '1f205790-ad29-69a9-8003-e29913bcea42', '||', '\x0120782d0100b004c70320920406aa6166746572206c6f6e67a672756e0400356565291a948c48463b0001', '\x01600800650300440432372d30312d30315430303a31393a34332e32373238383231663230353739302d616433392d366464302d383030342d34333364333963353832366183050606830405910d007b284496980f16b6b9703124f245ed6428d3a2b5b62b235ee0fbf6c7f29a995d63231182'),
	('00548e21-6628-44f7-9ea8-c06770723f4a', '', '1f205790-ad64-6124-bfff-fb29c66f8905', NULL, '|__start__|', '\x01206f650100d8a5ffc70320920001a57479706564a672756e5f6964a5747970656405002da528cb8823430bcc8070238283', '\x016056000d0400040532372d30312d30315430303a31393a34332e32393031383631663230353739302d616436342d363132342d626666662d666232396336366638393035c78124a44b656570ab7479706564218101ad81910f002ac426ffc4040c22de4021821541106c2c8898a2a48c5548f903788b478ba33c07bdd37b2c9399593236123808'),
	('00548e21-6628-44f7-9ea8-c06770723f4a', '', '1f205790-ad65-609c-8000-a96b81ef824a', '1f205790-ad64-6124-bfff-fb29c66f8905', '|branch:to:reason|', '\x01206e350100d000c70320920102a57479706564a672756e5f6964a5747970656403002ca528c9886eb44310', '\x01601100350300040432372d30312d30315430303a31393a34332e32393035383331663230353739302d616436352d363039632d383030302d613936623831656638323461830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('00548e21-6628-44f7-9ea8-c06770723f4a', '', '1f205790-ad71-6aa8-8001-38494ee8d856', '1f205790-ad65-609c-8000-a96b81ef824a', '||', '\x01206e350100d001c70320920203a57479706564a672756e5f6964a5747970656403002ca528c9886eb44310', '\x01600800bd0300840432372d30312d30315430303a31393a34332e32393537333931663230353739302d616437312d366161382d383030312d3338343934656538643835368302030383a95f5f5f8002910f007b284496ccb7b96c3491088800318f20468644bea89d0c655ab4d67665c40b7cdffe585e33b36b6c244210'),
	('turn/typed', '', '1f205790-ad73-6c00-bffe-ae8736b7e0eb', NULL, '|kept|', '\x6d73677061636b3a82a6736f75726365a6757064617465a47374657000', '\x01602601950a00d6124736608b7330356807be4d5e28b4c5ebea828ccd11f1518e42c49a1652c844a24c4938a59887ebffcc7ad97952b8825f333c6886d2ef46013800380038009cc6bd88cd04eee8748eef5861c1b2ec82591404cce5c2480971c9ea929586cd97afcd8ca259deabaf7556526e5945d1a857f2a2552456af9c002964f2e179ed74fc8cd5af9d8a448a60ff47312c3ac70ee3c6736fda6b656ba3edb5d3bd8f5a59e7d7138878b0b13d46f42536d758011b87484d3b9cb89cbde734ce984874f61fc369b27ff3ab01752eea7dee014425ec7a9fcb2059b1e4083684ae67ecf634e4910af677b68e011c00058191c1c00641fdb97b0aec550d6a47a47092ec1004f566e9983babaffda648a41636479a9f30e29f3004bdd7dd871942f9efc50111009e5d2011e742f88cbb6ba0782818a4e691e240eaafe0fd533044f747e01fc13b455a7b5f14a0df31c8bd32d99062231182'),
	('008d9fea-4981-409b-8881-f218068f03e3', '', '1f205790-ad9d-6f6c-bfff-aca1d9a04df7', NULL, '|__start__|', '\x0120713d010098a5ffc70320920001a6706175736564a672756e060031b76f294559461c195a6006841b111c04', '\x016066004d0400940532372d30312d30315430303a31393a34332e33313338393931663230353739302d616439642d366636632d626666662d616361316439613034646637c79124b3636c65726b20646f20206c656e64ac706175736564218181910f003a6413fa350185886fa2e801b68b2226ab29630b53fe82e5f21a605d481ce539e89dde6399cccc92b191c041'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adb3-6a55-8000-92126b3f2bcb', '1f205790-adb2-6c93-bfff-6964e1653c49', '|branch:to:reason|', '\x012097650200a4030081a0d92431663230353739302d616461382d366565642d383030312d383530666534656535343834c70320920102a6706175736564a672756e050031b79f2a45c1859542c62ba31d80', '\x01601100350300040432372d30312d30315430303a31393a34332e33323237373931663230353739302d616462332d366135352d383030302d393231323662336632626362830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adbc-67e9-8001-474b50445e3b', '1f205790-adb3-6a55-8000-92126b3f2bcb', '|__pregel_tasks|', '\x012097650200a4030181a0d92431663230353739302d616461382d366565642d383030312d383530666534656535343834c70320920203a6706175736564a672756e050031b79f2a45c1859542c62ba31d80', '\x0160ce00ed04005206171eb0271d0cce6928ef39604b102672ef436bc1814492bda5943b3d94c07cb08b8138e76833e5608d9266e88222d0308b9abb98996984c46121689695bdaadfa54a0fffe3b8553ab65a7267b5470a2e674209484518917f803ffc29141500e65bc01bba4b2b667629e2949e22dfd83a86bf66f9443c00fa7162d34f70e857146b4f3ea52a0dbc46b8d4c419e5ed00df173d96d7ccec1a1b891004'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae8e-63ab-8000-e04dce52a70f', '1f205790-ae8d-67ca-bfff-56747350eb9c', '|branch:to:reason|', '\x012099750200b4030081a0d92431663230353739302d616538392d363665612d383030312d336639663661393763366639c70320920102a763726173686564a672756e0500324dca111405175f0a19af8c760002', '\x01601100350300040432372d30312d30315430303a31393a34332e34313233313331663230353739302d616538652d363361622d383030302d653034646365353261373066830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae96-616c-8001-de7b738070cf', '1f205790-ae8e-63ab-8000-e04dce52a70f', '|__pregel_tasks|', '\x012099750200b4030181a0d92431663230353739302d616538392d363665612d383030312d336639663661393763366639c70320920203a763726173686564a672756e0500324dca111405175f0a19af8c760002', '\x0160d000fd04006286171fa0291dff18475e54e9b1c24a4d90bd6478072b30915bcabdf70e4d55915f5c0cb238e7ac32639b9e2f7178058443d0dce5b6b64d1fcec05034020db32856b3a4047d0e6f3354f289b9afa15797d1f2446b5d01924af6893db8f14645011500e85bc01bba5b2b66762ae2949f225fd93aa6bf6619453c00fa8162334f7028566c604f6e4a5504bce6bad4c419e5ed00df173d96d7ccec1a1b891004'),
	('008d9fea-4981-409b-8881-f218068f03e3', '', '1f205790-ad9f-6332-8000-e0a4fb0dd5f4', '1f205790-ad9d-6f6c-bfff-aca1d9a04df7', '|branch:to:reason|', '\x0120700501009000c70320920102a6706175736564a672756e040031b7672945494674a31d82', '\x01601100350300040432372d30312d30315430303a31393a34332e33313434303231663230353739302d616439662d363333322d383030302d653061346662306464356634830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('008d9fea-4981-409b-8881-f218068f03e3', '', '1f205790-ada8-6eed-8001-850fe4ee5484', '1f205790-ad9f-6332-8000-e0a4fb0dd5f4', '|__pregel_tasks|', '\x0120700501009001c70320920203a6706175736564a672756e040031b7672945494674a31d82', '\x01609900ed040042861720a0291dffc9891fc87181d1ffadfa13d1f6407519d9b29b949208485f1ff592030dc00221748c8b7a95227c7070a21d4551b0c4f0ac07e269a700214c18b9a9ddd9cd75edfe35ee16d82e5e7695f44b738b7b18c064d431ffe06e774b4b1400b15bc01bbaa32966f60ee21484229fcb3a36bc66a9413cc02b1660285ba83f91670609bd0c00550c859a80a3bc1de0fb22eff2f29e5d03231180'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adb2-6c93-bfff-6964e1653c49', NULL, '|__start__|', '\x0120989d0200b403a5ff81a0d92431663230353739302d616461382d366565642d383030312d383530666534656535343834c70320920001a6706175736564a672756e070031b7a72a4541869552c61332086006ae1b111c04', '\x01607b00150500f40632372d30312d30315430303a31393a34332e33323234323931663230353739302d616462322d366339332d626666662d363936346531363533633439c7a62494bdad646f20206c656e642630373733643536343637623737393833653561396564613133303232613837632181819110004fc42624c5841e223e94a207d8ce8c982c4a658c54ca8a555c5eebcd451ce510a01750d3fbbec7f29a995d63231182'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', '', '1f205790-ae7d-62ad-bfff-f2ff04b98283', NULL, '|__start__|', '\x012073450100a0a5ffc70320920001a763726173686564a672756e0600324d6a294559461c195a6006841b111c04', '\x01606900850400d40532372d30312d30315430303a31393a34332e34303533323331663230353739302d616537642d363261642d626666662d663266663034623938323833c79424b5636c65726b20646f20207368656c7665ad6372617368656421b081819110003dc42612c58415223e8ba207d8474594304d648c531e58a6fc05cde50dc0ba9038ca73d03bbdc73299992563238183'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', '', '1f205790-ae7e-6585-8000-339779cc336a', '1f205790-ae7d-62ad-bfff-f2ff04b98283', '|branch:to:reason|', '\x0120720d01009800c70320920102a763726173686564a672756e0400324d622945494674a31d82', '\x01601100350300040432372d30312d30315430303a31393a34332e34303538303131663230353739302d616537652d363538352d383030302d333339373739636333333661830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', '', '1f205790-ae89-66ea-8001-3f9f6a97c6f9', '1f205790-ae7e-6585-8000-339779cc336a', '|__pregel_tasks|', '\x0120720d01009801c70320920203a763726173686564a672756e0400324d622945494674a31d82', '\x01609b0005050062461820a0291d3f8e891fc87141cca9b3fedfb6dc0457192092ec6e724b01e9eba35e720dc00221a49d743993451a83a3154e17128a82682484871f87a71d06e109639b626b59b56de9f05f8e5ba9dba5f9be4bf06ca8e9a881a4cc22f30ff087bf95011400b35bc01bbab32966f60fe21485221fcc3a56bc66c9413cd02b1670281bab3f41660609bd0c00550c859a80a3bc1de0fb22eff2f29e5d03231180'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae8d-67ca-bfff-56747350eb9c', NULL, '|__start__|', '\x01209aa50200c403a5ff81a0d92431663230353739302d616538392d363665612d383030312d336639663661393763366639c70320920001a763726173686564a672756e0700324dd2111405195f4a194fc8208019b86e447010', '\x01607d00050500f40632372d30312d30315430303a31393a34332e34313230303831663230353739302d616538642d363763612d626666662d353637343733353065623963c7a824af646f20207368656c7665263465653937393332326637393863363734363935656162386164633166646430218181910f0051c42626c5841f223e95a207d80e8d982c4c658c58ca8a755cdee8cd45c4519e83dee93d96c9cc2c191b091c04');
INSERT INTO public.oxy_cluster VALUES
	('8209ff05-8a4c-4e98-b036-38f53c1d72b7');
INSERT INTO public.oxy_commits VALUES
	('10f7479e-d553-4137-8081-625d53f1bc5c', 'e0162afe-3d28-4608-86d6-5407f6fd3fe7', '2027-01-01 00:19:43.201078+00'),
	('09229623-54bc-4c59-9445-e644b6133fc8', '73120263-22f4-4666-90b0-0e297219c984', '2027-01-01 00:19:43.453969+00');
INSERT INTO public.oxy_documents VALUES
	('upgrade', '', 'approval', NULL, 1798762783.0482938, '\x6d73677061636b3ac3'),
	('upload_data', '', 'cda9d887b71f11f2', NULL, 1798762783.0738971, '\x62797465733a54776f2061746c61736573'),
	('upload', '', 'cda9d887b71f11f2', NULL, 1798762783.078004, '\x6d73677061636b3a89a26964b063646139643838376237316631316632a966696c655f6e616d65a86c6973742e747874a473697a650ba96d696d655f74797065aa746578742f706c61696ea869735f696d616765c2a474657874ab54776f2061746c61736573a669735f637574c2a770726f626c656da0aa676976656e5f6e616d65a86c6973742e747874'),
	('global', 'app', 'last', NULL, 1798762783.1814344, '\x62797465733a6d73677061636b3aa6e58c97e4baac'),
	('upload_use', 'cda9d887b71f11f2', 'visit', 'visit', 1798762783.196615, '\x6e756c6c3a'),
	('approval', '', '86e77aa4002890a7e86cf9213509cf81', '008d9fea-4981-409b-8881-f218068f03e3', 1798762783.3337948, '\x6d73677061636b3aa6706175736564'),
	('rating', '', 'first', 'visit', 1798762783.357885, '\x6d73677061636b3a84a874726163655f6964a56669727374ab726174696e675f74797065a46c696b65a7636f6d6d656e74c0a867726f75705f6964a57669736974'),
	('prompt', 'app
head_prompt', '0000000002', NULL, 1798762783.3635015, '\x6d73677061636b3a85a776657273696f6e02a7636f6e74656e74a942652071756965742ea763726561746564cb41dacdbc47d742caaa637265617465645f6279c0ab636f64655f646967657374d94036366237623032613632633531363531313230666364626638353434303838383433656161653231366336393139363066363364363363656666366230346532'),
	('assistant', '', '6ef4afa5-f58a-4e11-8fca-59b6aec2f53b', NULL, 1798762783.3882914, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92436656634616661352d663538612d346531312d386663612d353962366165633266353362a776657273696f6e01aa637265617465645f6174d920323032372d30312d30315430303a31393a34332e3338383136302b30303a3030aa757064617465645f6174d920323032372d30312d30315430303a31393a34332e3338383136302b30303a3030'),
	('assistant_version', '/6ef4afa5-f58a-4e11-8fca-59b6aec2f53b', '1', NULL, 1798762783.3902867, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92436656634616661352d663538612d346531312d386663612d353962366165633266353362a776657273696f6e01aa637265617465645f6174d920323032372d30312d30315430303a31393a34332e3338383136302b30303a3030aa757064617465645f6174d920323032372d30312d30315430303a31393a34332e3338383136302b30303a3030');
INSERT INTO public.oxy_events VALUES
	('first', 3, 'first', '\x016034042d0900420b221d70277103fcc7f291c1426be4e086aa0ac216e1ee2fcbdabe5d75d6f202dd7d7b032105f3734eba89410c03310aa2dbe0ff07148ec32c7a3b7ecbb487ed5a7cde9295f7982e1912dd6a0af33b40b18a47176913420123101cdab10e0c0e037cbcccb6b5d41ecb514f25559982995b5a1ab6fca72680e820cc54b7922175497519276e88d7a93a7c362030c2890022f68c8653ae5001bfc40cb31ab8d3091eb7d08c4d0a992bfa2a855704c0eb1494780c4e8e53814f880478581c78c35068ee05a848208064985903d8ce804d9f602b1e87c986ae7d21332607601cfc0724086a0706605a2400f40bb987cfce0128177ce8bd3a25c00d229a3b57fe628f207981c766783a0e38eee1dd32183803e435005d6120b88b0ff50d420b09d468509697af'),
	('first', 6, 'first', '\x01604e04850900c28c241b7049da01fc5a01441d994d64abaa4a904d2e2ba3b41abc2a5cf705ff4fd404c6309491b4f19f85ffab4b1d3014c56a51ebca4b6aa4ae70d52186913aef65232cfca7a25db100b27aa9cbfa03e00025201c0abcfc944de798b523d25813a8a61087b844c282d6cd0c0ea938a813c171f2219a3a88d854ab2ef2f6c47e4a4d5dfb752229a63dddb09c099bbb46549698670936203082428ce08c3ea686d3b4a8807462ba590df6c9090a2f4c6bd141ee2da0160a7a0403186554501621c1bd436e39634f103c435bcee04233802d03eaca80539d00311cb7c9088253c07824c7601c248949308c031440594900e817961e5ebc03745af0aa773e0501c2806896adf24127c2c6174808003acfd07270f536902c382055684c90db00d6cd7d801bfa500343682781da1a94e58d2b'),
	('first', 7, 'first', '\x016088005d0600f4083764323465353865353939646263303537343462303032343930393761666133643666313338346435613232623933396630353166366661623433353661326661636c65726b656f756e7468656164222c5d31316638643435652d383535322d346237352d613162362d32313862636365383463663066697273747d3739383736323738332e313534363731327d7d130081e70435737bd3c89d66db5979fcb24fc416560c17d0790658e70716cf070022102e4d52c8f30d5837670f7067fa17cc00a8090dcaf2f215'),
	('first', 8, 'first', '\x01607d00a50500e4073864323465353865353939646263303537343462303032343930393761666133643666313338346435613232623933396630353166366661623433353661326661636c65726b656f756e7468656164222c5d31316638643435652d383535322d346237352d613162362d3231386263636538346366306669727374317d7d110068662a64ceb1e6db5979fdb24fc416560c97d079065ae7071acf070022102e4d52c9f30d6837670f7267fa35984928cbcb57'),
	('first', 12, 'first', '\x0160f9036d080062ca1e1b8017c40daba2788d8d91d20a91394012a115b29468754705d23801adb5ef05c6185ef6e3f70bad1da05c680d5533cf03ccea1d5da43f302808bab4c2654aa5fd9193ce243521b9cc252c716dffc358cc0608a2a06084e23e3e6930719f7e964606a53bce856bde47f356afde6a1e9f2175868a1326ee29e6410131202082223004a1f751860f1fbb00206212590da2b109ce29504d2d02462654a0134202f00eb14843fae301290695f533630381be9be33b6f81c3d00718cc1b7c6757bf069a2060470ca7a3d2f05e408dce10b102da9361536668ce0ea89b013a229a78539e6a08d4df1cc08a2a3a0adeb3805eb763e48800fa147245c0bab307b8d1871a0ca1a5046a3428cb6357'),
	('first', 13, 'first', '\x016078007d0500840731333666313338346435613232623933396630353166366661623433353661326661323062373063663965666166643837376130623964356330623535323936393268656164636c65726b5d31316638643435652d383535322d346237352d613162362d3231386263636538346366306669727374317d7d110063e64fac9c394db4b3f2f365df862d48fcc2d079869e1c689d6d3839734054a101d3e4b901b89bdd87b933fd1ccc2430cbcb58'),
	('first', 17, 'first', '\x0160e50325080012ca1d1b80356d032b1543011622350965607a28b2bdf465f3431358231a026badd5138a2270d5a739b1d6f1c45af8c5bc60a0792675f38723191d00701894a92e9aba597fc4f00fc1e4420e5149c28254fd86814e2adc9a3d44b646b46c2753913a2aad6a4bb63b73f6e2f6764a43c5ec39a6b5efc65daecb032f2020c20d41e83d3d860f1ab1004062ea580d8ea941c66da008073b5c0c4e4ca682971012807767350ddfaf07a00a2abfcf8c0c19e86e6eeedca2cd41671fc06bcecd470349099811c39511545bd445c234485f86499da1383b804d06d88868c29df24c43a0fde380caa0e828780f01bdf67688a1c8090076650f71a31f7530883609d56ac02caf6201'),
	('first', 18, 'first', '\x01604e003504002405313832306237306366396566616664383737613062396435633062353532393639326865615d31316638643435652d383535322d346237352d613162362d3231386263636538346366306669727374317d7d0f0039e64f049c394d9fb3f2c9659f84db0839cf2075e6e0e3ec41de9c81c19961f2dcc074591868ee1c3d073309ccf23216'),
	('first', 20, 'first', '\x01209d550200240331392231666972737431316638643435652d383535322d346237352d613162362d323138626363653834636630227d0a32300600712b1f6551997c5766a513ccdc9e0487609697b1'),
	('second', 2, 'second', '\x0160b102dd080032cc251f7069d201262a1223fb10396db371537795a0782661124616fd18dae9594f046be1b2c92b2ccb3f4a6e7376a498c37bac9767d33aa9f64904584b0f2b1b1a0c2f9e65b44b711c883e0a87422528836a182c02f8777f9b2cb3a3f674f0662c07080107a506108bc422e1ad103092d2b067d3c544d310774f10bb4fc4193dd276a66cd94ac17df269fef963d060da36dff5b3a4eeea76012c203082628850b503ec3d40b02dacc307a4e107aff8021771a8220434004e501b1e27ff86dbed4293440e6d70302b21811b3b7c0000880438fa05f3c3c1734055178605a321e8c263f2c6a12bede4019cb5b4b370b083f62fd608d217782c26340ce53d00c73cbc5b06036780bc06a02b0c0437f1a1b6416890400d0dcaf2c615'),
	('second', 6, 'second', '\x0160bb040d0c00a6533e234089e80172d097ad1a877a4524f9cbb884f455eb07f48d3461b350236c794671c9cd013300330035000055b55836c8aec9452e4aa224cf6be6ef39b3c7b93b6752320d3673e8cc2b0b7c0c1db7e535d68f73bdb4c2f27ec6521181122fb08fe57d2cef6337f23d907e3efb58038576fa0a498e957ea26a33eafea2a905edb9cfa84ba155ac617f3adde8677b5fea1671faa967ed8d1c033426565c31e0119aee4f482268a4d1a02654439da0794824b3e4e73c089d697f1aef6836a86d6a5514d048a3775555314c9ab50a6d293c4ea2e7a7d5ac4a5f92282621732f715c6388bb3b0863d910878c449a317390b539a5c5257e42f280a0012c2030824388d0d80713cfa9a70bd8eb8c94aa86316d3878b510d0b80a60e0808185607d33ada6657cd1fe8f2000aec8019d018e5020ce0246693b126a084c0508dc0721c942b835817f0c09e09d71621a60cf070ebcc5d3900eaae08d1f859bced1d5c23a07334ec31b4bbb33235cecd8427595cc87c5a5cf44c622da62f24c05ca02e915'),
	('second', 9, 'second', '\x0160f302dd0900f28f32233089580784e95f901ad9cd88448430762464d780e830479051e893c104d15052c5300c8942645d211261f494d1b0a02fea6867dd3f0802f43192973c803e58fa9e322ee8a3afa026d4a546721a98b8565ccd69ce7162192a789f0991aea8b541401f7dbc1df0e9ebd3d7a7ffe11b403de1a72f543eea2a2184431d49751ff5ed58c94177be1ff554bef1e53d9d852cfcbea1bdf40c248ae4811da9e8146b8cc31aa530b3a3a8151b855d222aab96624e35db8f151bb75813111171600e0c6cabb8355e0a3266c6aa0524201086082185da03c4e031b9c613c4ee614e0b680d1330304a852d84c142edb59247ea197d836a78034bc2ddc8e82ac2ca28336ed68d75bb97bb70794439739c25a757f67c3cec70fb190b04890b40c6841ec37907f0988778cda0e00c92d780748481e416bd0625a12cef5c01'),
	('long', 6, 'long', '\x01604414c51200169a46205089d306c82afa389a06f84fb64d08012244d788ecde5c69b7919189d9c4ac013e0036004a00776766666666cdab793c3b487254020d249806a315aa4c88935577e0e63ea8e47ed85cf260979cca0d29851d51d2e9ca9996e4684169cb72c4c28d37952c99ee0a6bbd9344f110e43d5dee5d06a4bbbbbbbbbb9999999999777777777755555555553333333333ffffff7f44444444c4bbbbbb0bcdc281701ceae0d120457354023d120c621ca5680eb3380207398a919001520e3aca815e58eb3c1a0486000316d6d26d2e6818d5300d00060361a812918e78516cb184d28e8bb2db4aba6b2d3ec51f40326a32333333f3eeeeeeeeaeaaaaaaaa6a66666666e6ffffff8f888888887877777777676666666696701066710e5480fda8e1d09224a95318e64023912005d50312c830408489c8c888c80412482092779424a5190ed89c2e8b392536d0e9d6b49aca474f7ee24eb68fb7f947633e9b946b6b33ae6ffa3011a143ee682549403570b4ea898e4a8b180ed33c18b2389c16311ca679306471c041468c0c2f19f9643865c495a12d235f867aa220cfcc6643a090ff17cbea4d2546e29e94a15609ad24f56145c41f1b1407d3af784bcc259078a79df2e012fa5f2a27dadb52df5b07d43e1bfb0c0bd1d38ac905040207c7de7c1bd2b33a2899c6bd672731bf414438c0a32ab8a92b5a8b806e7af90a8cd2381e94381cb65118a5713c2871386c1bddc00db7411bb2111b5ca335560d89cace42c4b720e2de7d153a9108d8806bcf9d6befe27693669ac75079baf81c177eb7eb03b70c79d9005d4d1282bbbba0ee5f682d8e5ad8b2fab60c'),
	('long', 9, 'long', '\x01607508650a00c2cf2c1d6069d3016118e679ba377ec7d2b7cec6d4ac2bc96e7273730f0a3a099e5d6870a1d140babbbbbbbb9b999999997977777777575555555535333333331311111111f1eeeeeeeececcccccccacaaaaaaaa9a5713cf0a49e8171fa0044218041d7c835820d0e20f188d1f1afac5190be309fa43430c820408a14f286ee00672fa851343411000b0308a44ff7d2acec9be1ddcdcc72786c7e6c9a32c390d58fe87c2f3a415544ee524e8c7b3cec182c37d58af6c7ea891dc610aea478631609314183b12c83060ac47029248a414a47ed5683b464efb9285688d50c4fd8d41ccb343f204ba4156d943ec91c045fdf6fee10910240840022080200011800042803ac0fd86b4cf10f61758af0a58eacd226feedc19f8365e5d9a7fe58441e948ae9444a44ad9b3c3cdd8922498007239a22e84c745c45b8c820b21790d90ae8009c9dd4335585a96b06901'),
	('after long', 6, 'after long', '\x01601215551100d6d53e1f6069d3016118c678700f448d88e2530aaa02032fb2c96eb61734988e58021e370038003800eb9018c680b2602cc6a4461de40a29cf457cf381e7fd485af540272507428f549f9e943879873f939152753821d0ee267ee59fee137501694107e11cd8b1c41c35ac650d46c121e09086b5f237db00605950a944a95508a49f89d041c99fa9ec7790140d6bddfd222392dec8eddf019999999999888888888877777777f7debc9a784862493904b660c8426109a951300ac6a4844673128d25e53494c5592c251a5b284cc0100b6badbdbb760570645e6b300a6cc190ffffffffff7777777777efeeeeeeee6666666666dedddddddd55555555550d80aea841cd2205294851a9d001f022111919b10312285130ae640822861852810412c844123b1314a4b4190ea59d72c94e1bd09dbc03373fd747bee5266a4d5673cc95358ea4b55330c24530b2002b200a005e8d96b8b4c3ae4c1cae51150d5be0809ae1c1d21483e2242c8025ee5c1c069020800401240820410009024810408200120490208004012408204100417770c77668477660c7755887eab054f8aa8ffed5aff47d4df8bf529496c79cffdc88547558673456b6e9945467b5ddac6490c3af363da98c11471696c003fb8e3b90539137803bfdaa1042196e959e9b5c075863ce31c8786fe0faa0247dd9b612dace6a04b5da86881d292c09e9a9e5c6c34b7cee8cab8bff495ec463943ffd00c708defdf1c068903fb3d0817922b8bf0a6a0442fb196aea96154351'),
	('after long', 9, 'after long', '\x016025108d0b00a690311e6087d301810a7a7fa33a9031e3741590818829d94d5a6a6f629f041f031826002f0027007c69e855e47833a22c2282fc1504a146690dfd0f7ee6da778a1226d737a0cc7cedc4fdd64ada08e6a09867341a3f34f58b37168527ea0f4d29101550497d02b9811794d7335e8d05014061512c12c57c931c7142299988888888887777777777e79c73ce39e79899999959f36ae21d4b94fac507ca518902518c6f024d781498f0783cb310284725ddddddddddcdccccccccbcbbbbbbbbabaaaaaaaa9a999999198081a8a1dc410acaa991610c4023914049dd12c83060a447029248a414a4fc2a23b507f695a04802847eff16167a09e5b6a5dfbe1521778e033904dda468d9a33329d977c87bb2ee4627e4cee14c07835b75a8b45a0d86e77160ab4e16f24e736b0b6d6781ed2bac75152015e699bbcfde1dbc565f5d9cffcd098302d27a298c8c90b2e7ef9af18fa4010832ed474d95c714c64bf58279939c86958e0014c9cd7035485716876c01'),
	('typed', 6, 'typed', '\x016073067d0c00b28e2c1e6047dd7006e3bffe7fd468a1d514ec1a37e4d85d5959b12d1411c00577023146c594501486aec1adadf220118749c3470c5490d01b0e912f517ec10f05c79bfc254a87498044f21be78fbff47cc89988310f040205a148448c4c3b691b309a062af75e4ab5b6f518539abb9daf83aea4a79e2c11e3f22e638b24b6b6176b2b16cf7f00fcc7204acbdd7b5d85951d2ead1fad141f9d5e8f6e6ce183edbfb836b7bcccedfb93e4b95620838ab9bd67e796064ba8d196cc484a8a4a5a1e4082428818431f12a8923489610cc8601032526004c620231ab166820966c25807cbd0d4db99331f45e03437d8f80b01be36d91761e7bb89fe50536af8ebde02f63b0ba4dda202446d8f0d2aa332b421b90280a66ea08b1e6232fb151394fbbd9e7654e9ab182bb186df892ab3d97ed1a42b2c092808f10d117781b9671bac951cefa7097fce9ca11e15e41ccb981a521812769af5288e17378f33b8c2810ab472d78b18c9d44995bec1dde1ce9f8bcf4bfb1e6b3c7d73bc7c171a3884dc5ce8960d827b083568682d6a3396b58d7a'),
	('typed', 9, 'typed', '\x01608d01ad060062091f1e5065aa0e00dfb0b75f2fb616b2e1303613989d440b2143d1414d663e126a90981e314dcf4fd0002d1c46a34f063a28f4489abc4cbdc292e270a35fa63a8c0eb4d037cd0f47653dc42a190a8280fc03301bc21dbf58b2eba96e8c953b8e55ae7d29071f93513afec20b365bb60bef6e18b15d229f3c7661fc7623481b005ee73189a3135eefc1611180044880286f029f3307f7c10046a947289abfadd998e5a01876044b9808dc367bceca679c0812be00e43c43d499038fb387787306056706c97303d2656120b973f41acc2494e5e52b'),
	('paused', 1, 'paused', '\x0160740075050024073163313665633836336361336239376366333230393261363633376664323762316865615d36366430383934612d646437372d343333642d383366302d353236653434373933363832706175736564636c65726b20646f20206c656e64227d3739383736323738332e333130333333357d7d12006d271b44dace4ef0053864a470e7acbc71d927e1363cce333c9d39e0387b783767307066803c37005d1606823b47bf6006404d68509697af'),
	('paused', 3, 'paused', '\x0160d1020d0800428b221d6049db01b0c0524c4f956273e90214450b96ec36bbefbb218124c270226bad63334a1138b66a65ad7294c328c782e10f090018b0d65adb311c40ded3e55e37f884200e9c28307c928abfc201211c2bf666bede318542368e9866d7dda06c2e5c35491c3d81217bae1655d17571a8d2368228a1727ab5741a497d94d59ee23c53791fef91a4983f332f272020c20d51e83d298593555a018488015b35e4c1134c4fd0d21f58c151a8a500108482b88a014a3315549f00bc0981b06be05da0901798a8a3b35d4c7801e993c1a4c8815102b011297c3be5978e00fbc8019501d151e09e05ec7ad82186202f00d6953dc08d3ed4c110da2450ab41595ebd02'),
	('paused', 4, 'paused', '\x016098008d050012491b1b90356903338aa8b055fcbfa5249819732969374a9220e2afbba0074952750c1e0f7c2ffbe113811a16218883ea0a0c24409d198fd05a15c51cbea2362abf6a498467d4ac10b048d25cc2315e7adc665968ca473a1ace64bbb47652fa6595f1495dcc627df81b376485fa3728150091271b56da0654f0056264a4b0ecac7cd089b0e105121300749ea1270757671b7ace1c105568c004796e00eb66f701ee4c1fea0c4368590235a141595ebe02'),
	('paused', 6, 'paused', '\x0160ed020d0800f2ca201b90356d338aa8d056f0bf53b600fe1718490a49aec02f41627c24e2ad35e45328c55027f5144f9e2586d6043a682ddd494448405ea4cb6a3d795614092ffe02030d8058516de62b4ae61064e3886976dd4da7e27355a378ff813144c0b3e3586e840e4ffbab4e8fac76d76a6a72dc3db4f9a9aad991b39855d5d7ea4b7e07a65b9a02292010468821c8bc074585935c50011488e1db3554e227b007e1ba698244670aa139d4d60207a1e02e6010035d05d84b605e81c0d6f5f02b80e80b52d4d1dc2f496c81edcd8053c4a15202d41129c43be5a98e40fdc701bca8a2a7e03d05f49a1d23cf0490a7901301ebca1ee0461fea60086d2450ab41595ebd02'),
	('paused', 8, 'paused', '\x01601102fd0600920b211c80296903bbec818f50456b3235a5093a10c995ddbb1eab191208f004e7e0d921b4ae241dd118bdeedc2d32e8b0af0dd2c3a000e7988e5c3660ea4a6bf1f92a240c42695af1dd6621a1c394dcec88fd137345e9990201374bb0609038d88284451886d5549115e65b0cae69b10fce4bbcd97407a2e3e9c55fc71711f576f59c7605a1031d00767113842180302e14280227ec9ddd0b07f41bd7005933045809d78267076b66e1aa91bbc2b6b3f24927828817ac782ba0f30cb0ce0f2c9e0f0044205c9aa490e71bb06ece1ee0cef4a1ce3084962550131a94e5e52b'),
	('paused', 9, 'paused', '\x01607e00ad0500f4073935303134333637343865653438353535656466326464316430643564303062343037373364353634363762373739383365356139656461313330323261383763636c65726b656f756e7468656164222c5d36366430383934612d646437372d343333642d383366302d353236653434373933363832706175736564317d7d110069662a66ce71e1db5979fdb24fc416560c97d079065ae7071acf070022102e4d52c9f30d6837670f7267fa35984928cbcb57'),
	('crashed', 3, 'crashed', '\x01604e043d0900b28b221a80b56d7d0dac856e6eb9247f64a0f96953525a36ffe882ac08c0ffbf6a8552066a9656fe8b518c42310ac1ff66a6020c92248fa56c93a5751c26d24dcc8610a575af779ee01f2116070905dad34569bff840e2c8812004161160f0442d470e6c508779b4b9dd91320a131b5645e3e7a049ddab78ca8eb47ab1877dfbb08f4b7d2ba1325e3375b4420b352020c20981883da686d3b450010689e96635d8a713806e4177766b68da80ac14701160b153e8e23148814e054f8104ce7ad7fc72cb8308843cf0e20b0bc4810011e0ae4d30168e037543d9ba1021c98138070f12098ab30303702d2400f403bd87e1ce812c9793e8bd3b25400e22863b57fe628f207d81c767783a0e38eee15d33181806c835005dc240708f0f751b843609d4d0a02cef5c01'),
	('crashed', 6, 'crashed', '\x01608e041d0a00528d261c8037e9bd065588d06b26c2643e63448c4dda166e242cb41658110d01ff6fb4008ac2b075584541c03f12fe0f541330102449a5d2bc5534159eb69bc4dce93846bb2e07e13fcb68a93b184dc3d4cd2ffc20712451281820e448e220daee28c887ddb58dbe3dc6413cc34b39639913cf7000e149a3e308a39b2cc793ed38d9b2a1bdae93559db8af2094aad1513e7e2c5e62eb6632339beb7e173a2030826288a0c907e686d3c450011689e96835d82827f016e160d1482d1878cd045c74186c0bbb45023ac1d0c80690915e05768904d0781cdd859fa3f6f02ef0820b3984830c10e0b24c10198f23ad08d8b9e31264609c832d8984c73f4001d3e6007020c8d6c5e78729c7813e93d3ca9d504d8031440ccb56f9a035c2362f901300749ca1e5e06a6c203938205ce89920af01ac9bfb0077f4a10e86d04a02b53428cbd357'),
	('crashed', 9, 'crashed', '\x01607f00b5050004083934623139333230643037376339343165353531356330306562666537383437363465653937393332326637393863363734363935656162386164633166646430636c65726b656f756e7468656164222c5d36323436376262392d343030652d343636612d613934632d63386565626162363035343263726173686564317d7d11006a662a68ceb1e1db5979fdb24fc416560c97d079065ae7071acf070022102e4d52c9f30d6837670f7267fa35984928cbcb57'),
	('paused', 11, 'paused', '\x01605800350700d40a3130696e7465727275703836653737616134303032383930613765383663663932313335303963663831222c22223a7b22615f6c61726773223a7b7d7d5d2c227265766965775f636f6e6669676c6c6f7765645f64656369223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d7061757365645041555336366430383934612d646437372d343333642d383366302d353236653434373933363832227d0a3131110049311f05c0ecf380d928a238ffc5d3d6aff62042064135067179882460865ec0014fe5bc9380a6074ec5e301120021f0e06679190b'),
	('crashed', 8, 'crashed', '\x01601602e50600f28b221c80276d03dd11e3bb085fd659b6bc1809ba2985965a66141a3195de036bdddd0f0a3f0ebed7728b32cc1a8274d7d8a8fe30b9dc1101ac652404c90518e48246e94520d48f831ab6dc314c9a7eb4c55e6aa18857dcec8a4cc978050984d21f050306041730bcb0a6944156294afa9378c64569a31493ceffd0877c23dd6c0f39e7e4726d53564c92740e1a001772138ce1c23f2e02a0eb2d70405f38aec38367076c66e1a60a1e876d67e5934e04112f58f15640e719609d1f583c1f008840b8344921cf3760dd9c3dc09de9439d61082d4ba0263428cbcb57');
INSERT INTO public.oxy_journal VALUES
	('first', 0, '\x6d73677061636b3a9193a5626567616ecb41dacdbc47c9eeb2d9206164323565626336323464656534616135333738396230333566633338653835'),
	('first', 1, '\x0120df75030034059399a7cb41dacdbc47ca34d2d9206164323565626336323464656534616135333738396230333566633338653835a6670102c4090101c29ca57669736974355600a4776f726ba12ea000000201375501010101090043849390840aee018797c8686544eac72d409b7d248215'),
	('paused', 0, '\x6d73677061636b3a9193a5626567616ecb41dacdbc47d4f2a0d9206164323565626336323464656534616135333738396230333566633338653835'),
	('paused', 1, '\x0120d7250600840a9196a8617070726f76616ccb41dacdbc47d4f729d920626630366231313662306639646335623666313765613536336539393434653900d9203836653737616134303032383930613765383663663932313335303963663831c4746d73677061636b3a82af615f726571756573747391826c656e6480ae7265766965775f636f6e666967739182ab6c656e64b1616c6c6f7765645f6465636993a765a465646974a672656a65637408003c1bfc7ddd6e150db4ca059c42e49962dc1c05dc1b096c05'),
	('paused', 2, '\x0120df75030034059399a7cb41dacdbc47d523f1d9206164323565626336323464656534616135333738396230333566633338653835a6670102c4090101c29ca57669736974243600a4776f726ba12ea000000201264101010101090043849390840aee018797c8686544eac72d409b7d248215'),
	('crashed', 0, '\x6d73677061636b3a9193a5626567616ecb41dacdbc47daa5a2d9206164323565626336323464656534616135333738396230333566633338653835'),
	('crashed', 1, '\x6d73677061636b3a9193a5626567616ecb41dacdbc47daa870d9203832303435613532333263333064346438333562386663356536626365363561'),
	('crashed', 2, '\x0120df6d030024059399a7cb41dacdbc47dac77bd9206164323565626336323464656534616135333738396230333566633338653835a6670102c4090101c29ca57669736974b500a4776f726ba12ea000000201c96f01010101090043849390840aee81bb4b10b43222f5e316a0cd3e12c10a');
INSERT INTO public.oxy_memories VALUES
	('reading', 'd53e4c25807faac8ca0b', '\x01607f06dd080072cf281c80a769038cddac6d586dbba1457e045459bab2bb77264ced0fccb404aaaaaaaa9a99999999898888888878777777776766666666f6ffffffdbb66ddb5555555555094420071d8e722408949cc3a21843a15398a5408c818ea11072500011740c04e6c01490a193185a0c0688dddddddddd5555555555cdcccccccc4444444444bcbbbbbbbb3333333333fbffffff6ddbb6edaaaaaaaa5a4d3cbb8b08003a8511280480c5a861e8419d5a1d809314a6980312682040e8dbffafbd03dcfe2674ab9b98c52a99c14c5e46795179d7f2e6f22ee695ccbb9ab784d1c572a643702831ff8580cac209a4769968ea24d75421022210011210d73df7b6d75ef6d8bbde7aac9ea2de2b125619d590bfc5892493872de5df7ed05210');
INSERT INTO public.oxy_runs VALUES
	('first', 'first', 0, 'visit', '', 3, '3d5218f6390544deb6e4d36b8b38bb60', 1, 0, 0, '1f205790-ac57-63ca-8003-1bde0459a64f', 1798762783.0817056, 1798762783.1849976, '\x01202855000008830200de8126238181', '\x01603d00850400f406de0016a468656164ae636c65726b20646f2031316638643435652d383535322d346237352d613162362d323138626363653834636630ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c3a9696e68657269746564900900d818ecb7d226ad2e387de6162c1f577020c6174a159c9a54e0667c3110', '\x012056e5000048a131cd02b91acd02d30500b38187900d94c76b6088ad811e238181'),
	('typed', 'typed', 0, '00548e21-6628-44f7-9ea8-c06770723f4a', '', 3, '3d5218f6390544deb6e4d36b8b38bb60', 1, 0, 0, '1f205790-ad71-6aa8-8001-38494ee8d856', 1798762783.2771807, 1798762783.2967854, '\x01202855000008830200de8126238181', '\x016057011d0b0096544c3b50873807b052e8e2c54e3115086f66658f3702dfde4dd3cd0d5e3449e43491894387a4903904029118ce0d462b6bdf2fa7408208bf1d7409f6bb053e003d003b00999cd6b5362fa7ccda76d1ba7ffda7052143814cbb4e0ca0d2d099e613ca669960aaac42e9eaba5c2cd555f14975396028518b97c69d02c7760e471a0c029a4f06679bce597ca887bc4de7ee4772b124f89b00cdce48cd23a8232964a772c3de81d400a2a0e3df117b46be7fc7504845b277714000dab5026f6cdb0e099c1e19fcbed764c497ca9fb2cb422115913d29f3808ef680e067fd69572540d7e7ac9a81909a323871f95ae7be12803cfeb663708264d77a069ce82fad73548a46d12fac5fec4ad1c8d66feb9a8a4904026cddb0fb5a87ae679a62d6633b77c0f31a1008091612f2f7bd5fea18d56e222a070e00a821ecb7d2264d40386b5cb6e1d3b60503972ec6a4fe0ade390a0e99a4054be22a78bc54c1f94805cec7175b01', '\x0120a7450300d404d953596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c204b656570cca415acccb9070041801c2610943101c1d0aa299c8fc0825b031d46020301'),
	('second', 'second', 0, 'visit', '', 3, '3d5218f6390544deb6e4d36b8b38bb60', 1, 0, 0, '1f205790-acbd-628a-8006-70c02d4ae37b', 1798762783.19287, 1798762783.222854, '\x0120520d0200340383d92431663230353739302d616335372d363363612d383030332d316264653034353961363466a56669727374a473746570030300be288af70ec81b5f1c04', '\x016096000d0600f2492427a039075887bd273b9d531c8772c3d612012b3b1702642649a281e00d1342408e8834e3ddb7073f8ef6a7d6ab8b665afbc2fa9597669aadcfd6b12aa90562eb94f7299e5c4ff025ad377b55f96be994f49bf13d50333dce73dd3db907a7e33a46d3f183ef89cfd91e4c413ce3077fa945682684134213146347dc94d45c2d4c2190fe0b0786697643b3359abd8a0400970e00a01becb7d2263d3438fd9ac1a51066507e86c1034c3590ad90d0a7ee2d9f5b027c5305b72615e419090c04', '\x01605200d50600e40ad9fd596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c20636c65726b20646f20207c2031207c2031207c20526561640a0a5b4174743a2075706c6f61643a636461396438383762373166313166322f6c6973742e7478745d0a0a3c66696c65206e616d653d22223e0a54776f2061746c617365730a3c2f66696c653eccd940cd01190d00af82877015943156c1b08554180a02144223909a4e112a023386bd1bd56cd947a076ad81be2381ad'),
	('long', 'long', 0, 'reading', '', 3, '3d5218f6390544deb6e4d36b8b38bb60', 1, 0, 0, '1f205790-acef-6079-8001-61e3af970dbe', 1798762783.2274802, 1798762783.2429585, '\x012031550000000200bc031046020301', '\x0160aa03e50700420d2a26b0271d80c0950942113d71e034b1cbb02bdc5d6b9310522502724a29a594d29eea23015c20010aea1b657dd2501c0ff508eb19c4288ec75a9ab4fe6041cac3c25a0810d3305203f306a981d6abf489833fbe0ea446f8efb4b79f472e0fabd263a7ad8cb485bbbbbbbbbb77777777773333333333efeeeeeeeeaaaaaaaaaa66666666662222222222dedddddddd999999999937af269e291688e20b92400200844a9f30042422026ba821e841419db46fb093529b011268108091575428ecffb11d4074a2ab19e0ef2b4b4be5248bb62a71b8cac2645889ac77e5d646add9c2f8aab556c51c658c65e141c51467002a55f29454e28f680204', '\x01602003ed060022cb2324b0271dcca1b868c330586a1bb7bc63b762ec5bd66a3066224829a59452b65833ec2c610129d13c342c209ae3eeeeeeeeeeddddddddddccccccccccbbbbbbbbbbaaaaaaaaaa99999999998888888888777777777766666666e6cdab896727a050f103a55027396a41e950124a410b93de48858a678ae4914246aae428813a859082477883fa42ca177340c000e0106ba831e85aff1903a09314da0c11240886ae94f6377d4d2aed35ff8fd7f49c524a29a59452aa23aedb6a9415b61759c5d56e54cae5c4e599606c7fad96016a4f02fc4122a96a8d582341d6'),
	('after long', 'after long', 0, 'reading', '', 3, '3d5218f6390544deb6e4d36b8b38bb60', 1, 0, 0, '1f205790-ad39-6dd0-8004-433d39c5826a', 1798762783.2469442, 1798762783.2738762, '\x01205a3502005403d92431663230353739302d616365662d363037392d383030312d363165336166393730646265a46c6f6e6701a769735f62617265c304001923b42f8ae2bd031d46020301', '\x016037008d0400f406de0016a468656164a44d6f726534313766623962622d306561622d343437302d383961322d363739643533386662663862a46c6f6e67ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c3a9696e68657269746564900900a818ecb7d2264d2e387d6bc145535a507eae82874e159c9a54e0667c3110', '\x0160f306850700a28b2525a027e9cf4d5055e7ffda2c239bb2254726e4cef7db566cec9794524a29c52fd38fead776020801cd03a249000d5a16056ffce8eeeeeeee6e66666666e6dddddddd5d55555555d5cccccccc4c44444444c4bbbbbbbb3b33333333b3aaaaaaaa6a5e4d3cab63e00839066ffc509233504a16862f88c1a4934847c86110e5288e12e94a72821f478a84b370147e8e96736671d020e0106ca831e8410afb330690931458860312682058e01725fbb3ff6f5091c26953245aaa14494b2177fe6ccdacd9cc99d51a3be3b8b5661961bdac455cf5a578cb13fbe4f5191b32abf501754f124883443a546b648d21b206'),
	('paused', 'paused', 0, '008d9fea-4981-409b-8881-f218068f03e3', '', 5, '3d5218f6390544deb6e4d36b8b38bb60', 1, 0, 0, '1f205790-ada8-6eed-8001-850fe4ee5484', 1798762783.30019, 1798762783.333808, '\x01202855000008830200de8126238181', '\x01604200ad04004407de0016a468656164b3636c65726b20646f20206c656e6436366430383934612d646437372d343333642d383366302d353236653434373933363832ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c3a9696e686572697465649009000019ecb7d226fd2e387d0e172c5fafe0748c2f942a3835a9c0cdf86220', '\x0120f9ad0500740805a082aa696e74657272757074739182a26964d9203836653737616134303032383930613765383663663932313335303963663831a576616c756582af615f7391826c656e6480ae7265766965775f636f6e666967739182ab6c656e64b1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374cd014b22accd016d0e0092801cae129447290165b7a9ec517141ab3290142d7f147896ca79f911b0816b2066204b6b20c3486020'),
	('crashed', 'crashed', 0, '0f8e210e-dd1f-4021-ac92-46f0916f05f6', '', 2, '3d5218f6390544deb6e4d36b8b38bb60', 1, 0, 0, NULL, 1798762783.3948972, 1798762783.4031825, '\x01202855000008830200de8126238181', '\x01604400d504009407de0016a468656164b5636c65726b20646f20207368656c7665aad92436323436376262392d343030652d343636612d613934632d633865656261623630353432ac6865616465725f6e616d6573a8616374735f666f72a0af695f6f70657261746f72c3a969735f736572766564c3a9696e686572697465649009001019ecb7d2261d2f387d1f172c4fa5843cc6024a159c9a54e0667c3110', NULL);
INSERT INTO public.oxy_schema VALUES
	(4);
INSERT INTO public.oxy_threads VALUES
	('visit', '', 'head', 'clerk do count', '{}', 1798762783.081706, 1798762783.1928704),
	('reading', '', 'head', 'Page 0. Page 1. Page 2. Page 3. Page 4. Page 5. Page 6. Page 7. Page 8. Page 9. Page 10. Page 11. Page 12. Page 13. Page 14. Page 15. Page 16. Page 17. Page 18. Page 19. Page 20. Page 21. Page 22. Pag', '{}', 1798762783.2274804, 1798762783.2469444),
	('00548e21-6628-44f7-9ea8-c06770723f4a', '', 'head', 'Keep', '{}', 1798762783.277181, 1798762783.277181),
	('008d9fea-4981-409b-8881-f218068f03e3', '', 'head', 'clerk do count lend', '{}', 1798762783.3001902, 1798762783.3001902),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', '', 'head', 'clerk do count shelve', '{}', 1798762783.3948975, 1798762783.3948975);
INSERT INTO public.oxy_writes VALUES
	('visit', '', '1f205790-aba8-6112-bfff-025ffb4882b6', 'bf772a01-c4ef-aa9b-cc21-c5834512c490', 0, '~__pregel_pull, __start__', 'messages', '\x012097750100d891c78b24ae636c65726b20646f20ab66697273742d7175657279210500b5e40f4095070a7321999287c6170301'),
	('visit', '', '1f205790-aba8-6112-bfff-025ffb4882b6', 'bf772a01-c4ef-aa9b-cc21-c5834512c490', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', '', '1f205790-abaa-6d48-8000-e9222704e8e7', '04da825d-2493-816f-cb02-14dd8603673a', 0, '~__pregel_pull, reason', 'messages', '\x016044000d0400040591c801372436636c65726b646f20227d7da468656164a26964d9206435306132313866376635653136666363386436386135653166306531393834aaa5a4617267a8a26964a9373038313365623731730f005f0b12d82dfdfb40d8de8012f12ec62c6c2730addc8ad77a93600c9f98db4002e41588d21532abb9827e7c8315'),
	('visit', '', '1f205790-abaa-6d48-8000-e9222704e8e7', '04da825d-2493-816f-cb02-14dd8603673a', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x012065a50100e8c75aa5636c65726ba4617267a8646f20a26964a9373038313365623731070001a5ffc034122cf8e805036f62286204e0f88620'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac02-660e-bfff-8ec917befd20', '120c0644-ec42-4786-3c93-455bcaf06a5d', 0, '~__pregel_pull, __start__', 'messages', '\x0120ad250200040391c7a124a8646f202636663133383464356132326239333966303531663666616234333536613266612d7175657279210500af6405289507047311999287c6170301'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac02-660e-bfff-8ec917befd20', '120c0644-ec42-4786-3c93-455bcaf06a5d', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac04-6993-8000-6572a0f9b073', '611d001f-84aa-b9b6-359e-4a8138a138d9', 0, '~__pregel_pull, reason', 'messages', '\x016024008d0300940491c8011724247d7da5636c65726ba26964d9206461363238396637643962336330303934323033313765323630613137343738aaa5a46172677380a26964a9666637393335613632730c001f0b12dc2c1deed0ca6161c038b4e22a5ecb4c0631af748c4c0b74857c6bae201ddf1004'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac04-6993-8000-6572a0f9b073', '611d001f-84aa-b9b6-359e-4a8138a138d9', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205415010088c749a580a26964a96666373933356136320500f044ab3869c006e18a1187231182'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac16-6379-8001-d2fd6c3be569', '39559d83-a5eb-94ae-3665-a104b9fbabbf', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120dd1d0300640491c7d124a131a5a26964d92936643165393863322d6432346535386535393964626330353734346230303234393039376166613364ac5f6964a9666637393335613632cd0171080055e4f5cf56aad8cc150ef20653f20004150f860679687c3110'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac16-6379-8001-d2fd6c3be569', '39559d83-a5eb-94ae-3665-a104b9fbabbf', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', 'clerk:c662ab31-1613-fdcf-366d-7250cb04f086', '1f205790-ac2f-6f75-8002-c670ef99e7ba', 'dba08a3c-df57-e96a-5266-f155b9e48307', 0, '~__pregel_pull, reason', 'messages', '\x0120db850200840391c7cf24a131a56669727374a5636c65726ba26964d92036353437323834353462616334653163396531613235373832373866643235373506008c8a07c6561825a838203d45d4902b3147220401'),
	('visit', '', '1f205790-abf5-6157-8001-6a1af8c05105', 'c662ab31-1613-fdcf-366d-7250cb04f086', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120dd350300b40491c7d124a131a5636c65726ba26964d92966366565363833632d3666313338346435613232623933396630353166366661623433353661326661ac5f6964a9373038313365623731cd0171070055e4f58bad28c041de614a1e80a0e2c1d0200f8d2f0602'),
	('visit', '', '1f205790-abf5-6157-8001-6a1af8c05105', 'c662ab31-1613-fdcf-366d-7250cb04f086', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', '', '1f205790-ac4a-61d5-8002-a15d220d3b94', '7e1728b2-994a-e266-c392-8295c737580c', 0, '~__pregel_pull, reason', 'messages', '\x0120da7d0200740391c7ce24a131a56669727374a468656164a26964d92063323463623031326338633661613936346430376563396339353963376262313506008a8a07b4561825a838203d45d4902b3147220401'),
	('visit', '', '1f205790-aca6-628c-8004-9f2444621428', '0ace2f00-21a1-f254-d2c9-14e58d2a0023', 0, '~__pregel_pull, __start__', 'messages', '\x0120bdb50200140491c7b124d932526561640a0a5b4174743a2075706c6f61643a636461396438383762373166313166322f6c6973742e7478745dac7365636f6e642d7175657279210500dae40f4c5df18ffc7c25999287c6170301'),
	('visit', '', '1f205790-aca6-628c-8004-9f2444621428', '0ace2f00-21a1-f254-d2c9-14e58d2a0023', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', '', '1f205790-aca7-6ebb-8005-7e6f1e0a40ae', 'c1917112-1d92-6b67-856a-12bb2a1e2e47', 0, '~__pregel_pull, reason', 'messages', '\x0160d900b50700b2cd2f2e9029e9ffbfbb4efdb71ef7502f21b64a64621ab7456693b6a5dcc460c37e456ead36b20921addd0d8936e3e5b73a4dc47b10d3b4b16d211e70dac35ac318e7611aea9a461de6140b1d56397a5829399e10108ef0311e6bf2d4d87aa962b0208b05012fa83c47f81e6b2534432f3d6164083cc61e7b244f6b0be93ac7aa1429d41ddd1184b556b9e0d5d9abb357bfb4579838ba575f24fce48653e5134faa35eaf344a989d4788efa123ef2e51c254a51773d4f7a4a3aa8a0089800906808100089c8040c861c0b88fc2c6c5930d821472da4c29019a0103f81d4748aa0139871f5dd58b3dd4f41e110051697b9127f248215'),
	('reading', '', '1f205790-ace4-63a5-bfff-02c497db6976', 'e571ed34-daba-563f-384b-7459717c2fca', 0, '~__pregel_pull, __start__', 'messages', '\x016004033505000208191eb0271d0cb3429868c40138918516094625949ca49452a66c2e2ef8e71c3c49935814880063381418caffffffffcccccccc4c44444444c4bbbbbbbb3b33333333b3aaaaaaaa2adbb66dbb6ddbb625222222a2279e954b882240168630688e03f0388d4567a8207a187603b09352d30112481080b1577ff69fcd234807c0d7702793c964329977cdad8d5ab3c5f82a6b51c5104532672d2eca54cc02924e11391e0908'),
	('reading', '', '1f205790-ace4-63a5-bfff-02c497db6976', 'e571ed34-daba-563f-384b-7459717c2fca', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('reading', '', '1f205790-ace5-6262-8000-7192644bb433', '09c65fb2-5264-a113-9a66-d33000965ae4', 0, '~__pregel_pull, reason', 'messages', '\x0160a3032d0800f20d2b2390a7392fe7eecc267caba2a0134203d1033562dbed7f375a514a4a4aca87a8ba6bad388a304c8a38f23b412cb1e3d5121384d991e3f4b872481886e4d3b2509c44b330dcddddddddbdbbbbbbbb9b999999997977777777575555555535333333331311111111f1eeeeeeeececcccccccbc7935f1cc18a8a47c412594e130a54810f320d4931411f40b5449f94871bea9b440e530455046a5e6f88347ea2b3d5f51c2a001e0416021a041216da831e841a17e0d6b909314583a12a82058e417eaffd71c1c96074034cbaab0c4801ed2447130c85d8990935a2322ae2b671b6bcd0ca3ab2c4b1551cae864cfac1391b121a6ae3f7f50a5295d9414fecc5d741c1020'),
	('reading', '', '1f205790-ad28-60d8-8002-1ef260b6ca25', 'cad4b90b-a8b0-da91-9546-4a59af7e812a', 0, '~__pregel_pull, __start__', 'messages', '\x0120925d0100d891c78624a44d6f7265b06166746572206c6f6e672d7175657279210400abe40f302a1e2d53f2d0f86220'),
	('reading', '', '1f205790-ad28-60d8-8002-1ef260b6ca25', 'cad4b90b-a8b0-da91-9546-4a59af7e812a', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('reading', '', '1f205790-ad29-69a9-8003-e29913bcea42', '88bfd134-e005-097a-dc01-45fa48b43aa0', 0, '~__pregel_pull, reason', 'messages', '\x01607b07c50800c2ce2d2480a939a6ce84cc9f428639fccb365674196a6477dbefb419b054525252123d8a85a5a93a8b6b1d6bed4a10fd4c044948f2672afb25941ecb20128621496a69509ca73148452b3928e821b00433feffffffffdfddddddddbdbbbbbbbb9b999999997977777777575555555535333333331311111111f1eeeeeeeede9b5713cf384c29a9c012cc701853a88881100c528a459496c89492168a931a534b640e630366986a90749012964c41c9168fc10240848013f0a0106ea831dc41921ab5863590931458c612882058e017d4ffaf723d03cc9534400ccb555c690029a64991ad7498903b3f5d1c3131c4c810a3c2ce38b255b38c58bbcc22ab1a5016a29ed493557c1acad5f5e0079598e8a248e767eefa5144d6'),
	('00548e21-6628-44f7-9ea8-c06770723f4a', '', '1f205790-ad64-6124-bfff-fb29c66f8905', '32aaa294-221f-0166-6956-68c3eb776ba6', 0, '~__pregel_pull, __start__', 'messages', '\x01208d350100b091c78124a44b656570ab74797065642d7175657279210400abe40f302a1e2d53f2d0f86220'),
	('00548e21-6628-44f7-9ea8-c06770723f4a', '', '1f205790-ad64-6124-bfff-fb29c66f8905', '32aaa294-221f-0166-6956-68c3eb776ba6', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('00548e21-6628-44f7-9ea8-c06770723f4a', '', '1f205790-ad65-609c-8000-a96b81ef824a', '08b6d9dc-3e56-f771-1f05-1b234120aecd', 0, '~__pregel_pull, reason', 'messages', '\x01602e00dd0400d40791c8012124d953596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c204b656570a57479706564a468656164a26964d9203061316333666164623261623636343666383863373931363535373661613564350800328b07f45b18a5b23820228b10d56c1951a076992bf147225801'),
	('008d9fea-4981-409b-8881-f218068f03e3', '', '1f205790-ad9d-6f6c-bfff-aca1d9a04df7', 'd1a844af-d798-76cd-b478-501d298fada5', 0, '~__pregel_pull, __start__', 'messages', '\x01209dad0100140291c79124b3636c65726b20646f20206c656e64ac7061757365642d7175657279210500bae40fa82aaf15e64232250f8d2f0602'),
	('008d9fea-4981-409b-8881-f218068f03e3', '', '1f205790-ad9d-6f6c-bfff-aca1d9a04df7', 'd1a844af-d798-76cd-b478-501d298fada5', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('008d9fea-4981-409b-8881-f218068f03e3', '', '1f205790-ad9f-6332-8000-e0a4fb0dd5f4', 'b800a6c6-aecd-57b8-99ce-13bcb4ec5e00', 0, '~__pregel_pull, reason', 'messages', '\x01604e00350400540591c80141243b636c65726b646f20206c656e64227d7da468656164a26964d9203434346538386663626532336537383634346432303537663836353963623935aaa5a4617267ada26964a9373930353338336431730f00730b12282edd0bcc618003cac6bbb8b3b0ddc1b49a2b5e3b4e023e7c626e03099057204a57c8ace60afaf10d56'),
	('008d9fea-4981-409b-8881-f218068f03e3', '', '1f205790-ad9f-6332-8000-e0a4fb0dd5f4', 'b800a6c6-aecd-57b8-99ce-13bcb4ec5e00', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01206ad501002402c75fa5636c65726ba4617267ad646f20206c656e64a26964a937393035333833643107000c4a8781693958f0d10b06dec450c408c0f10d41'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adb2-6c93-bfff-6964e1653c49', 'fcf77aaf-5f22-197a-48e4-d9f537fa36d6', 0, '~__pregel_pull, __start__', 'messages', '\x0120b24d0200540391c7a624ad646f20206c656e642630373733643536343637623737393833653561396564613133303232613837632d7175657279210500b46405782aaf09e62232250f8d2f0602'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adb2-6c93-bfff-6964e1653c49', 'fcf77aaf-5f22-197a-48e4-d9f537fa36d6', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adbc-67e9-8001-474b50445e3b', '9d7f36c2-f5c8-f781-92f0-6eb09d922f47', -3, '~__pregel_push, 0000000001, 0000000000', '__interrupt__', '\x0120d45d05006408c7c92091c7c52594a9496e746572727570749083a26964d9203836653737616134303032383930613765383663663932313335303963663831af736368656d61c0a582af615f7391826c656e6480ae7265766965775f636f6e666967739182ab6c656e64b1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00d9972c567141ab32d4142dc31478b8ca7941016dbc53c165945c40338278244210'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', '', '1f205790-ae7d-62ad-bfff-f2ff04b98283', 'dc905492-b346-ea6c-3f72-a24e7fa9965a', 0, '~__pregel_pull, __start__', 'messages', '\x0120a0c50100440291c79424b5636c65726b20646f20207368656c7665ad637261736865642d7175657279210500bce40fb82a6f14e64232250f8d2f0602'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', '', '1f205790-ae7d-62ad-bfff-f2ff04b98283', 'dc905492-b346-ea6c-3f72-a24e7fa9965a', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', '', '1f205790-ae7e-6585-8000-339779cc336a', '4817c567-0f1f-1ee8-28bf-0ffe150dff57', 0, '~__pregel_pull, reason', 'messages', '\x016052004d0400740591c80145243d636c65726b646f20207368656c7665227d7da468656164a26964d9203562653762623135383438316161393736383534326664393139373163646635aaa5a4617267afa26964a9633232613934336534730f007b0b12482edd134c678203cac7bbfc5964bbb262575d41d87212a0e113731b4880bc0251ba42663557d08f6fb002'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', '', '1f205790-ae7e-6585-8000-339779cc336a', '4817c567-0f1f-1ee8-28bf-0ffe150dff57', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01206ce501004402c761a5636c65726ba4617267af646f20207368656c7665a26964a96332326139343365340700104ab381692458f0d10b06dec450c408c0f10d41'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae8d-67ca-bfff-56747350eb9c', 'adc44254-b3ed-1831-2221-455b34dc260c', 0, '~__pregel_pull, __start__', 'messages', '\x0120b45d0200740391c7a824af646f20207368656c76652634656539373933323266373938633637343639356561623861646331666464302d7175657279210500b66405882a6f08e62232250f8d2f0602'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae8d-67ca-bfff-56747350eb9c', 'adc44254-b3ed-1831-2221-455b34dc260c', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adb3-6a55-8000-92126b3f2bcb', '5364da9a-77e5-26ca-cca9-4dca86421c43', 0, '~__pregel_pull, reason', 'messages', '\x016075008d0400d40591c8016824487d7d0a6c656e64a5636c65726ba26964d9203662303533633064353061626264363636383862316664386139363465343732aa92a5a46172677380a26964a9393939623533343135a46c656e64613265633866636534731100c10b12807ea0da1ad510fe960e1bd364b5c09771c52ec082307832188e9a0952f2e49586916981ae906fcd15a4e31b82'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adb3-6a55-8000-92126b3f2bcb', '5364da9a-77e5-26ca-cca9-4dca86421c43', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205415010088c749a580a26964a93939396235333431350500f044ab3869c006e18a1187231182'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adb3-6a55-8000-92126b3f2bcb', '5364da9a-77e5-26ca-cca9-4dca86421c43', 2, '~__pregel_pull, reason', '__pregel_tasks', '\x012053250100a8c748a46c656e6480a26964a96132656338666365340400ef44ab70a2d562c4e1488420'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adbc-67e9-8001-474b50445e3b', '83b262bf-d121-b79e-375d-c5651b1cb36e', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120dd1d0300640491c7d124a131a5a26964d92936643165393863322d3530313433363734386565343835353565646632646431643064356430306234ac5f6964a9393939623533343135cd0171080055e4f5cf56aad8cc150ef20653f20004150f860679687c3110'),
	('008d9fea-4981-409b-8881-f218068f03e3', 'clerk:37add806-6329-a79a-6ee2-7ecb05785a90', '1f205790-adbc-67e9-8001-474b50445e3b', '83b262bf-d121-b79e-375d-c5651b1cb36e', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('008d9fea-4981-409b-8881-f218068f03e3', '', '1f205790-ada8-6eed-8001-850fe4ee5484', '37add806-6329-a79a-6ee2-7ecb05785a90', -3, '~__pregel_push, 0000000000, 0000000000', '__interrupt__', '\x0120d45d05006408c7c92091c7c52594a9496e746572727570749083a26964d9203836653737616134303032383930613765383663663932313335303963663831af736368656d61c0a582af615f7391826c656e6480ae7265766965775f636f6e666967739182ab6c656e64b1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a6563740b00d9972c567141ab32d4142dc31478b8ca7941016dbc53c165945c40338278244210'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae8e-63ab-8000-e04dce52a70f', 'f4c6f850-f050-614e-3ab7-2ec9bac4492e', 0, '~__pregel_pull, reason', 'messages', '\x01607900950400b40591c8016c244a7d7d0a7368656c7665a5636c65726ba26964d9203063343236623435666362626633656338343631663830313962633066316564aa92a5a46172677380a26964a9376139616139366431a6363133393838303439731200c90b12807e523798ccb8a88630b874e89826ad05be9c2b76091684c993c190d45c909227af348c4c0b74857c6bae201ddf1004'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae8e-63ab-8000-e04dce52a70f', 'f4c6f850-f050-614e-3ab7-2ec9bac4492e', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205415010088c749a580a26964a93761396161393664310500f044ab3869c006e18a1187231182'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae8e-63ab-8000-e04dce52a70f', 'f4c6f850-f050-614e-3ab7-2ec9bac4492e', 2, '~__pregel_pull, reason', '__pregel_tasks', '\x0120552d0100b0c74aa67368656c7680a26964a93631333938383034390400f14457e3c450c488c3910841'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae96-616c-8001-de7b738070cf', 'e761ea64-97a6-bebd-dbdd-9a1a9b09b698', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120dd1d0300640491c7d124a131a5a26964d92936643165393863322d3462313933323064303737633934316535353135633030656266653738343736ac5f6964a9376139616139366431cd0171080055e4f5cf56aad8cc150ef20653f20004150f860679687c3110'),
	('0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'clerk:db9dbb10-914a-6992-7d0f-caba49c60641', '1f205790-ae96-616c-8001-de7b738070cf', 'e761ea64-97a6-bebd-dbdd-9a1a9b09b698', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a');
INSERT INTO public.procrastinate_events VALUES
	(13, 7, 'deferred', '2027-01-01 00:19:43.39526+00'),
	(14, 7, 'started', '2027-01-01 00:19:43.399129+00');
INSERT INTO public.procrastinate_jobs VALUES
	(7, 'app', 'oxygraph.run', 2147483647, '0f8e210e-dd1f-4021-ac92-46f0916f05f6', 'crashed', '{"owner": ""}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES
	(1, '2027-01-01 00:19:42.621682+00');
INSERT INTO public.store VALUES
	('readers', '7', '{"fines": 0}', '2027-01-01 00:19:43.392675+00', '2027-01-01 00:19:43.392675+00', NULL, NULL);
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
