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
	('d50a218f7f5e16fcc8d68a5e1f0e1984', 'first', '1b98905f5f61be5be7ea464cc8fb6f89', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.0496004, 1798702864.0511854, '\x01600602f50c00061a4821504dd306c3863f2445f0e5feffbbbfb7d6dd0981d60b3c609ab0bddfad313363423c0040003f00059a18ea92f992bb0c9a342d9cbbfde37bfa99c65c8df95a074d9a14c5f335aac7d5f16a7bfab7b0b550cbdfd3573cc1955f4698c398db4fd9d73a048e534f3877059a53b8244e05bcf1db7cfbcd35777ac6b7fd697c3c61b0f5ef61f802a95b121fd014416a5f90942abe106852187c0d33d4367cd1c576a062f802df822bbd36c2be507cfa1acb67c8f890ba89bbe233d14013441421a9e24f9eb99c33c03d8da43f685af861ecaed679e31a7fbacd984f505840b81d4a5d280351041121dfe68872bccaf12bfe09df843d5f0b5ded9346e7cefe74f5ce8126e54d71da58e68d5f9c3c566ba1db7bed196a1fcd1bb5278a960e8a7baf062c2010669053457a3b27d4847b6ba8044dc880f5c0267423fb048f3a03acde1f790eda1fcaff01c1ed5baed3d648e8ee5d6d79801311b4fb500af2f62a71595ed83cc0bce14125f1a1423ed39636a9550f2d749703073f70d02dde6e1dc05e6a0e68743cdd8ea7210eb21de2e7c23beb762f9570785261b3c999d6', '\x0120b125020004027b5c636c65726b71756572795c223a5c22646f205c227d7d3136362c313431380a00008021760144f8619640e38c48011022f084ef0e48351d5087a5f3c0f48d1c04', '\x01209dbd010098d936636c65726b646f20227d7d82cca60eccb40b00ea8109a2071eec3c506e808af2000ec36ba317f8029e02d137858cad811e238181', NULL),
	('da6289f7d9b3c009420317e260a17478', 'first', 'e849434277410095bd4b37357482b3a1', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.0854306, 1798702864.0861366, '\x0160fd01750b0076963e215089d30643c57fdae85a04f523456fed3fbfb5e141c3cb62ee62d6b519333333043200360036009a342d9cbb7d6454fdcc63aec7bc2d42932645d7197b31c71972eb537d5c5c5be8e551f575dd70e5988a7b8ef91dd9bd2d22a857cce1d93a6760af63d2bcf203040502bf43a97bd5cb71281f644f3877b191a8b851cc28e18b41d317ddd5cf620ce341d397dc3508eb68dee83dd175f93cf0bdfa3d5ce9b68afb42976a642c9fa1e3430c1b785dcf5c009a125184a4843f796673ce05d548fa81a6851b0c519488906d100579d9f3ebfa13ee6c8c8d536f0b9ded13eee5dcd9a3aede09d0a4bc1fa88c65deeb8b93c8ac2d742edcbbed1158282010c618a11b3d4d8e41c305626206a6176c4237824f6083c93f820c5253fb4a10f4fec9a7faa385ebc4bad6135fdcd08eb152ccdb2b88c57e616f8069c380426242813943835653ec78bb322c1c020ce62a6542a265768c2cdf0a810a09e67bc1d094bdba7b299ac313349b4d4eb206', '\x01209b7d0100687b5c7d7d3136332c31303137330a00ea677b6000224c304bf070464c0092e80ef0d8708374400d96ce03d3377210', '\x01208b5d010050d9247d7d82cca30accad0a00d881095a071eac3a506e808ae9400c794a87195a7053c8d81ae831121808', NULL),
	('d24e58e599dbc05744b00249097afa3d', 'first', 'ad25ebc624dee4aa53789b035fc38e85', '6f1384d5a22b939f051f6fab4356a2fa', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798702864.0907648, 1798702864.0916562, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('654728454bac4e1c9e1a2578278fd257', 'first', 'a3de2f71bbf7cb0e2f67a761cea1ecc8', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.096476, 1798702864.0969303, '\x0120e735020064027d7d316538343934333432373734313030393562643462333733353734383262336131327d7d0900100aac5f24f0b890401a5f0900209123e091782db8082c814d480804', '\x012071fd000048313138302c313138310600c0677bdccfe8c0cb25549511f533b9f4e31c04', '\x0120670d010040a13182ccb401ccb50700b48109ca061e2c36506e808ad7400c5b033d46020301', NULL),
	('6f1384d5a22b939f051f6fab4356a2fa', 'first', '6be9ae2b45221316e2426910bb1e8b13', '20b70cf9efafd877a0b9d5c0b5529692', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 3, 1798702864.0815022, 1798702864.100453, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7d', '\x7b226f7574707574223a2231222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', NULL),
	('c24cb012c8c6aa964d07ec9c959c7bb1', 'first', '26916afeecc1a4fe6b6f7fa6f95052e0', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.10374, 1798702864.1043801, '\x0120fd2d0300a403636c65726b71756572795c223a5c22646f205c227d7d313162393839303566356636316265356265376561343634636338666236663839327d7d0c00c00aac1f27f0b89b008d0a0b9009cce0602e706dce405e8089d76b3f4720ad2e02cb6013120201', '\x012071fd000048313138382c313138390600c0677bdccfe8c0cb25549511f533b9f4e31c04', '\x0120670d010040a13182ccbc01ccbd0700b48109ca061e2c36506e808ad7400c5b033d46020301', NULL),
	('20b70cf9efafd877a0b9d5c0b5529692', 'first', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798702864.0430865, 1798702864.1079183, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74227d7d', '\x7b226f7574707574223a2231222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', NULL),
	('46a55ca0476415817863e9d8d0a849ff', 'second', '1b98905f5f61be5be7ea464cc8fb6f89', '0d5dd5c01d77d0a7c23236f6f45184f1', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.1395721, 1798702864.1444201, '\x01607a02bd0e00165d522420719b03c3aeb3b21d56e4ffad7d93b5fc471abc4ed65801505e9cb0581e5619101000174500480047001457cbada3f61ca80bbb244f9d73e5982776ed52d031f7152ad4772e9d6f3a8f5cb16b17b3ed50bbbd8c3f85b113ea6b246364d35da1feb63fce5c5d93513acfebcb47ae0813ed765d6ed8dc1f20241c9e97dcb2e4227d5fa0631660fa5abcd017f06e6776ee3365aa7bd8de79a85bc61709ccbe421357d2d378f1815d93b479a5acb571f5d8c548a03228791c578f53f8224bcf77e44b1e67b0b3cd2fdbd2451afae63d2f9ce9c84d3eb20d6a9d303c94125e7a8aa1df76e71ac32ec834296be35fee5c7c0e01146a65dd6297829093fac7cf03d3049914486b34d3b039028723d3a06912d2a1f01c2420348a25bb285e753f2c76ed62a91105ca995d6114f28bfe6dff021523a14796fef84bb7e70f5f97f74fc32ee6ada13b61e7dd02322010669443557ae442c8e8333072b889f240c6029c19ec64a326885b4325685206ac5736211ad9a7f1a81960f5fec873d0fe50fe0f086ddff29cb65e42f7ef6a0b039c88a0dd0da590b75789cbeec2ae01860d0f0a890f05f299b6b469adba69a17b1c38e481836ef176eb68ec25e580c6e3e9663c0d6d90ed227e2ebbb368f75208872714369b9c690d', '\x01608300750700440c596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c20636c65726b20646f20207c2031207c20526561645c6e5c6e5b4174743a2075706c6f61643a623638356639376138626234616137372f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c225c223e5c6e54776f2061746c617365735c6e3c2f66696c653e3139362c35353235312c2266696c6573223a7b223a7b7d7d7d7d0c002b33225140704003220c364bb0a019c9322039a82abc4b00c42e7a87abd9b288406de91b790d', '\x3d', NULL),
	('0d5dd5c01d77d0a7c23236f6f45184f1', 'second', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798702864.1345747, 1798702864.1474159, '\x0120817d02009403526561645c6e5c6e5b4174743a2075706c6f61643a623638356639376138626234616137372f6c6973742e7478745d222c22615b22225d7d7d06005661ec2a5c7854f274cf379b0209b0490781', '\x0120fa350600c40a596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c20636c65726b20646f20207c2031207c20526561645c6e5c6e5b4174743a2075706c6f61643a623638356639376138626234616137372f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c225c223e5c6e54776f2061746c617365735c6e3c2f66696c653e7d7d07002d031a83aac2bb0440eca277b89a2d8b08d496be91d7', '\x0120fa250600b40ad9da596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c20636c65726b20646f20207c2031207c20526561640a0a5b4174743a2075706c6f61643a623638356639376138626234616137372f6c6973742e7478745d0a0a3c66696c65206e616d653d22223e0a54776f2061746c617365730a3c2f66696c653ea565787472618007002115863d00b286bd1bd56cd947a076ad81be2381ad', NULL),
	('2b52bc977cd3415ab1d1cd8a4bf5e31f', 'long', '1b98905f5f61be5be7ea464cc8fb6f89', 'be14398df4dd15ada40db5864b90a341', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.163895, 1798702864.165171, '\x01607105e5110086205f24204f9d0323abbe6c9f2819e3dbd1b27d3efd1237368061eefabeaff30d09442d4008c02e51005200500053c13ae531b59a0fc90f9f966143a0a4a61aac7b488dd4a7c8ecb06edd3423735fa75efd181ff57dd4318658b74e59f8a90de5c5a54eacdfd557c7c31cfbe2f5ea2f7cc1956b9c789047fd5de53bc6100111b33e01f4ea867bc4ba695ed4d34bb64ea10dafcb3d61bcc24243c2dfb3b89c4588ca2733320b542a2156a132e00dcfd5b95f69a5ba9ff0fd7e35bc78f298afaf97c3a74c2a56f18175916cdfa78673190fef3ac6d9253f6968dde2ebf2de4258a7bc317429987ac34f56d42931cefede18ff21f9a27ab5efc9c2172118fae63d1b5c698c27de1d0baf560a9e9fd99bcfa45ae8173e4678b04e221269b88c3f790c918844a4a1b4d65a6badb5d624499224499224298aa2288aa2288a20088220088220e8799ee7799ee7791cc7711cc7711ca7699aa6699aa66918866118866118665996655996656952043d4ec32c5708ae8ec7d05074b284fc0bff64aa45808da881b822222292149424a5c630231129493a1288b178ec5450c8b2ff9f01c212cf50d00443314803432a2485211c1489111c4a071cdc40830c63708105ad3052d031d1770d2b2573596b484d931559d64bc187def67d665091598b7d23762c6dabcdb70c0486c9721bb75aacddad5c5b09387def773525c5c75e0c2cdbd29bddac294739a85079a8e99c9519b529b78e3add093a98ec21f17901ff8840e9238bc6f3eb56fa3594ecdb8bf3b91057ab405d2a2b84275bc96cd24a6c', '\x01603a03ad060012cb1f1a90a5e90b7353e3d8855bf7c3c3b87d5d279bec26fd64066666216c7a6883e433ddddddddddcdccccccccbcbbbbbbbbabaaaaaaaa9a999999998988888888787777777767666666665655555555cdab89676508f4841ba8800c6290f2c74808287965395e1c7ac21702f183be3884185420437f00f8800790d3274e8bc0216ca831e461ea5763909314980e12682060dc1b6aecb56f894b6dba5d1e7f9af42abe6452b1bb56fdef5efb39eb76e8cad9c6b46686f155cb60c54e6d2117f282c42d6cc8acd6038a4d027c11918e9f3e6daf01', '\x3d', NULL),
	('be14398df4dd15ada40db5864b90a341', 'long', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798702864.1604836, 1798702864.1682422, '\x01609302e50300f2c61112c0173a6f74dbfaff24a54c2925f120af1307c30018ffffffffabaaaaaaaa888888888866666666666cdbb6edb66ddb96244992dcb66ddb44444444e445e372224640100a034165a820be76c093cacd101201d2ed06fffbbffffbbfbfbbe578138d99c4e8128b49258192dad5b7cc6e594b4d4908d8242510', '\x0160e002dd0500924a1e1880391df8d548fb8d57375cac9850a9b49bec26ff6a27b1d34d73dcddddddddbdbbbbbbbb9b999999997977777777575555555535333333331311111111f1eeeeeeeececcccccccbc7935f1ec000a152fa8449de4a805a5434194821626bd910a15cf14c923858c54c951813a8510c21fbe505f48f9620c8368a821f0a1fed118a093149a0e1012827463b173aff7fb7a3eafe7533b72bdadc6acb075d16aa4da434999cbdc6db8d2fead96052a9b12a04424c93ffd2481', '\x3d', NULL),
	('f091e98f96e555bde6af4fb63396a13a', 'after long', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798702864.184145, 1798702864.1934404, '\x7b22617267756d656e7473223a7b227175657279223a224d6f7265227d7d', '\x0160b2068d060002cb201c70a7c9033df0ff67fd2fedd71029047810d365491112687f55fff30589c4490c0147dc3033333333f3eeeeeeeeaeaaaaaaaa6a666666662622222222e2dddddddd9d9999999959555555551511111111f16ae2599121fc142d70c40d72fc7094233978720e8bd286f253f452205df8319423c7016e7e0a046dd005ef9fa4bf18060269a821e8410af5a331909314583a12682060ec17f6ffff3b834fda14b9f321bb7533b39939333be3b895663362bdcc62b66a4079c19ea09745161b32abf501954d09f045241dfef4b51208', '\x3d', NULL),
	('501436748ee48555edf2dd1d0d5d00b4', 'paused', 'ad25ebc624dee4aa53789b035fc38e85', '0773d56467b77983e5a9eda13022a87c', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798702864.2191777, 1798702864.2199354, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('f80c7ed3f0c02ee67d2d03a55d069428', 'paused', 'bf06b116b0f9dc5b6f17ea563e9944e9', '0773d56467b77983e5a9eda13022a87c', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c226c656e64225d', 1, 5, 1798702864.2201462, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('4cbfc117a1c49d2b92fb42b7ea073e6b', 'crashed', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 2, 1798702864.2889543, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74207368656c7665227d7d', NULL, NULL, NULL),
	('5be7bb158481aa9768542fd91971cdf5', 'crashed', '1b98905f5f61be5be7ea464cc8fb6f89', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.2914329, 1798702864.292289, '\x0160ca010d0c0046184422504d9b03c3a2f944e4fe5fcab71fb1ceb6381fc2c607d9c9fb2e198cb816aaaa7a083a003a003b00102a2f484a155e0830298fbef1d75a1f970d5e30d9369863f40b4c8f7b63bcb44c064c98166d99ebebd7ba35c51815e3970e9830297bf61c7e41e998f1653ee62a6b4e505840b032d430a1d6b873a22d53a0b963cf7117e065cec6b96edefc68655ee5b56cc2c9a36afdc5e005727f0e0f608a02138d1b544e90a9d6a0b837d1b9b0b22f23942590ad3d23d50a2935e4feb891b935668009228a905461276eed395680af45921f302dba6a2d46dd2e510411217fb42fb5b331a25cd3356c6476a27fa8e597905d3a59e6d8491f13ed1c6052bc144764d63392f1322f4ebbba979095f7a51f9701272010669073447af826d4847b28a8443ccac0e46213aa115c1e8fea0196ef8f780eda1fcaaf0342db9f8ad3ec89bed407382d413b865280b7578945f2c2e601e60d0349898964e4736d5111adfa6b71771cd029c6c1bc78cbeb68780939a0e178ba1def3a19646196b0d9e4dc56', '\x0120b865020084027b5c636c65726b71756572795c223a5c22646f20207368656c76655c227d7d3135312c31363136370a000780f6a80144686296b0e38c8001102ff084ef0e48351d5087a5f3c0f48d1c04', '\x0120a4150200d8d93d636c65726b646f20207368656c7665227d7d82cc97ad10cca70c00f18109be071eee00cc16c93c0ca0973d80c8f0dae805be80a740f44d21636ba0c7486020', NULL),
	('f04ec186433963babb3394bdf5ff0ff2', 'after long', '1b98905f5f61be5be7ea464cc8fb6f89', 'f091e98f96e555bde6af4fb63396a13a', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.188624, 1798702864.189656, '\x01601302a50d00969b4e242051db06433b1e894d710b366d862fbf79c40f9787eb0480387cac4d34fbca808000d0014100450043002d616e7136a88a5cb6f5a6ed56a852d570dbed2727d46f0dd715d7df5ea852c5283b673337b94b7e8d503f21f8208aed09f5959de1ccb33d5082ebf874f8b717019798a080385e6aba5293a4fbc26d77c049c79e463a8137fb3adfbe934ea69ed91b0f359b7c8918fb0955bc915c3e8d13a89a24c5378a521d6f18543111a7c3915b8b37ba2c6e27ce1dc52fcab04938f2bdfa6d38d36f1f788832a833b27c96902fb9dcc82b7b6bcc4155c63429aae35fdeda7bce0109b5a28ea1aa616861deedf348367bea36b316d3943129e93642017814e05a58888f42c14282c142c883040760991426799de457f62f9c1b08fdad74b75f9a3d7ff6a9ab7f1e54316f8ed4c8ae377bf3b464f7563abedf3e0a2a2010669053367a82a0c052c800ede3be9046f6793caa0758be3f720eda1ecaaf0342b56f79a7ad91d0bdbbdaca00272268f7a114e4ed55c4657761fb0063c3835ae24309f9bc2d6d5aab6e5ae82e070e7de0905b3cdd3a86bdc41cd0e078ba8fa7a11d643bc4cf8577d6ed5e2ae1f0a4c2669333ad01', '\x01600d07250700928b211b70490b0fa6617b99b602ebb5c00e0113e270491152603b56f53f5f3733a906a0849d1c069e78b1bbbbbbbbbbaaaaaaaaaa99999999998888888888777777777766666666665555555555444444444433333333b39a78563445c0db6082275e20c711ad1c49c293462c0a1794b7c18b81b0e15d508e1c1778f1361830021f9cdf097f3914046da831e4410af5a331809314587212682060d82ba851af7df63b5ccf439af8a43eafd995f6494e0d3e6953e4ce5b5742d08646a88c8a82aeb9dfaa7d56b0bf6a3d5d5551cdb04ed2c920c72d9ad542406553025f4492e3a71fde6b', '\x3d', NULL),
	('444e88fcbe23e78644d2057f8659cb95', 'paused', '1b98905f5f61be5be7ea464cc8fb6f89', 'c16ec863ca3b97cf32092a6637fd27b1', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.2069972, 1798702864.2082107, '\x01600b02050d00569a4821504dd306c3863f2445f0e5feffbbbfb7d6dd0981d60b3c609ab0bddfad313363423d00410040007c059a18ea92f992bb0c9a342d9cbbfde37bfa99c65c8df95a074d9a14c5f335aac7d5f16a7bfab7b0b550cbdfd3573cc1955f4698c398db4fd9d73a04ba503a4e3de1dc15684ee1923815f0c66ff3ed37d7dce919dff6a7f1f184c1d6bf87e10ba46e497c405304a97d4152aaf842a04961f035cc50dbf04517db818a0914f75efd165ce9b511f685e2d3d7583e43c687d44ddc159f89069a20a20849157ff2cce59c01ee6924fd41d3c20f6377b5ce1bd7f8d36dc67c82c202c2ed5006510411218d5efedb1c518e57397ec53fe19bb0e76ba1ab7dd2e8dcd99faede39d0a4bc294e1bcbbcf18b93c76a2d747baf3d43eda379a3f644d1d2112c2010669053457a3b27d4847b6ba8044dc880f5c0267423fb048f3a03acde1f790eda1fcaff01c1ed5baed3d648e8ee5d6d79801311b4fb500af2f62a71595ed83cc0bce14125f1a1423ed39636a9550f2d749703073f70d02dde6e1dc05e6a0e68743cdd8ea7210eb21de2e7c23beb762f9570785261b3c999d6', '\x0120b655020064027b5c636c65726b71756572795c223a5c22646f20206c656e645c227d7d3136372c31353138320a000580f698014448629690e38c70019023f084ef0e48351d5087a5f3c0f48d1c04', '\x0120a2e50100c0d93b636c65726b646f20206c656e64227d7d82cca70fccb60b00ef8109b6071e8c3d506e800af50072c36ba317f8029e02d137858cad811e238181', NULL),
	('6b053c0d50abbd66688b1fd8a964e472', 'paused', 'e849434277410095bd4b37357482b3a1', '0773d56467b77983e5a9eda13022a87c', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.2145488, 1798702864.2151928, '\x016002028d0b00c6563f215089d30643c57fdae85a04f523456fed3fbfb5e141c3cb62ee62d6b51933333304330036003700069a342d9cbb7d6454fdcc63aec7bc2d42932645d7197b31c71972eb537d5c5c5be8e551f575dd70e5988a7b8ef91dd9bd2d220da25e318767eb9c81bd8e49f3ca0f101408fc0ea5ee552fc7a17c903de1dcc546a2e24631a3842f064d5f74573f8b318c074d5f72374760eb68dee83dd175f93cf0bdfa3d5ce9b68afb42976a642c9fa1e3430c1b785dcf5c009a125184a4843f796673ce05d548fa81a68503519488904631bf0da2202f7b7e5d7fc29d8db171ea6da1b37dc2bd9c3b7bd4d53b019a94f70395b1cc7b7d711299b585ce857bb70d282010c618a11b3d4d8e41c305626206a6176c4237824f6083c93f820c5253fb4a10f4fec9a7faa385ebc4bad6135fdcd08eb152ccdb2b88c57e616f8069c380426242813943835653ec78bb322c1c020ce62a6542a265768c2cdf0a810a09e67bc1d094bdba7b299ac313349b4d4eb206', '\x0120c6d50100907b5c7d7d5c6e6c656e6431363431393138330c001580f618024448632e81cb4c0c1f4012384593a7667207386cb8413aa0064be781e91b3908', '\x0120afad010060d9487d7d0a6c82cca413ccb70d00fc8109ea071e2c3f506e80ca7d20064749c02c63172979784a83195a7053c8d81ae831121808', NULL),
	('0773d56467b77983e5a9eda13022a87c', 'paused', '6be9ae2b45221316e2426910bb1e8b13', 'c16ec863ca3b97cf32092a6637fd27b1', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 5, 1798702864.211677, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7d', NULL, NULL, NULL),
	('c16ec863ca3b97cf32092a6637fd27b1', 'paused', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 5, 1798702864.2032535, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74206c656e64227d7d', NULL, NULL, NULL),
	('4b19320d077c941e5515c00ebfe78476', 'crashed', 'ad25ebc624dee4aa53789b035fc38e85', '4ee979322f798c674695eab8adc1fdd0', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798702864.2997396, 1798702864.3003466, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', NULL),
	('6e427b64eaa373cca813c3fd2c90c7e7', 'crashed', '82045a5232c30d4d835b8fc5e6bce65a', '4ee979322f798c674695eab8adc1fdd0', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c227368656c7665225d', 1, 2, 1798702864.300424, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('4ee979322f798c674695eab8adc1fdd0', 'crashed', '6be9ae2b45221316e2426910bb1e8b13', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 2, 1798702864.2950337, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7d', NULL, NULL, NULL),
	('0c426b45fcbbf3ec8461f8019bc0f1ed', 'crashed', 'e849434277410095bd4b37357482b3a1', '4ee979322f798c674695eab8adc1fdd0', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798702864.2968123, 1798702864.2971652, '\x01600402850b0076963e215089d30643c57fdae85a04f523456fed3fbfb5e141c3cb62ee62d6b519333333043200360036009a342d9cbb7d6454fdcc63aec7bc2d42932645d7197b31c71972eb537d5c5c5be8e551f575dd70e5988a7b8ef91dd9bd2d22a857cce1d93a6760af63d2bcf203040502bf43a97bd5cb71281f644f3877b191a8b851cc28e18b41d317ddd5cf620ce341d397dc3508eb68dee83dd175f93cf0bdfa3d5ce9b68afb42976a642c9fa1e3430c1b785dcf5c009a125184a4843f796673ce05d548fa81a6851b0c519488906d100579d9f3ebfa13ee6c8c8d536f0b9ded13eee5dcd9a3aede09d0a4bc1fa88c65deeb8b93c8ac2d742edcbbed1158292010c61821233dfacaa00963d05081989081e9814da846f0696c70f9479c41dcd45e09c2dc3ff954ffb4701db1aed5c41736b43bac14f3f60ab1585ed80d306f1850494ca862ce60d06afa1d6f5786054880c15ca54c48b4cc8e91e55b215090605e2f187ab297bb97ba393c51b3d9e46c6b', '\x0120c8e50100a07b5c7d7d5c6e7368656c766531363431393138330c001780f628024468632ec1cb4c0c204012404597a7667207386cb8413aa0064be781e91b3908', '\x0120b1dd010090d94a7d7d0a7368656c766582cca4ad13ccb70d00fe8109f2071e5601ccb6ca3c0ca0971f8885a4e682943c3ca5c10c2db829646c0df418090c04', NULL);
INSERT INTO public.oxy_checkpoints VALUES
	('visit', '', '1f204ed8-82f5-6d07-bfff-117c0d292a75', NULL, '|__start__|', '\x01206c450100b8a5ff0001a56669727374a672756e5f6964a5666972737405002aa5c0cb08264333cc80c02382ad', '\x01607300150400140532362d31322d33315430373a34313a30342e30343732323131663230346564382d383266352d366430372d626666662d313137633064323932613735c79eae636c65726b20646f20ab66697273748181910f0047c4261cc5841a223e90a207d8ce8b98c34bd9ae95f2078ccb038075a1719427a6777a8f6532334bc646020701'),
	('visit', '', '1f204ed8-82f8-645f-8000-a595c48bbae7', '1f204ed8-82f5-6d07-bfff-117c0d292a75', '|branch:to:reason|', '\x01206b150100b0000102a56669727374a672756e5f6964a56669727374030029a5c0c98878b48315', '\x01601100350300040432362d31322d33315430373a34313a30342e30343832323831663230346564382d383266382d363435662d383030302d613539356334386262616537830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('visit', '', '1f204ed8-8346-66db-8001-2a3154df4d18', '1f204ed8-82f8-645f-8000-a595c48bbae7', '|__pregel_tasks|', '\x01206b150100b0010203a56669727374a672756e5f6964a56669727374030029a5c0c98878b48315', '\x01609400cd04000286161fa0291dff984f5d3fcb755db37f34b2b251b6ea4997bb9b943234fd2a3416170d658110ba6a165ead247b7000141b313ccc03f1ac4401429830f49bcea6e0c89cdd566b36254b896aba2b7dced59dd581f4f25c940747bb5bba1400ac5bc01bba7b2966760ce29481225fca3ae6bb6659413c982b163828dbaf3f41660609bd0c00550c859a80a3bc1de0fba2c7f29a995d63231182'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-834f-6445-bfff-36602e691d20', NULL, '|__start__|', '\x012093a50200f403a5ff81a0d92431663230346564382d383334362d363664622d383030312d3261333135346466346431380001a56669727374a672756e5f6964a56669727374060051a5c0c03058ca2021c30166a0bd11c141', '\x01608900dd0400a40632362d31322d33315430373a34313a30342e30383338363531663230346564382d383334662d363434352d626666662d333636303265363931643230c7b4a8646f202636663133383464356132326239333966303531663666616234333536613266618181a95f5f5f910f005dc4261784bf2e8103d9141dc07674c41c5254b6bfa4ac00e0f2406f2e328ef2c4f44eefb14c6666c9d848e020'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-8351-6114-8000-412b31f10d49', '1f204ed8-834f-6445-bfff-36602e691d20', '|branch:to:reason|', '\x012092750200e4030081a0d92431663230346564382d383334362d363664622d383030312d3261333135346466346431380102a56669727374a672756e5f6964a56669727374040050a5c0b03058c82064b40310', '\x01601100350300040432362d31322d33315430373a34313a30342e30383435393831663230346564382d383335312d363131342d383030302d343132623331663130643439830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-835e-6541-8001-47ace5a9188d', '1f204ed8-8351-6114-8000-412b31f10d49', '|__pregel_tasks|', '\x012092750200e4030181a0d92431663230346564382d383334362d363664622d383030312d3261333135346466346431380203a56669727374a672756e5f6964a56669727374040050a5c0b03058c82064b40310', '\x01608300550400440532362d31322d33315430373a34313a30342e30393030323131663230346564382d383335652d363534312d383030312d34376163653561393138386491c749a580a26964a966663739333561363203030383029211009b5bc01bbaf32866f603e21479221fc63ad6ba6649403c8058d14a551a788d70a98933cadb01be2f7a2caf99d93536122108'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-836b-6e29-8002-481d536defe9', '1f204ed8-835e-6541-8001-47ace5a9188d', '|__pregel_tasks|branch:to:reason|', '\x012092750200e4030281a0d92431663230346564382d383334362d363664622d383030312d3261333135346466346431380304a56669727374a672756e5f6964a56669727374040050a5c0b03058c82064b40310', '\x01605000150300040432362d31322d33315430373a34313a30342e30393535373431663230346564382d383336622d366532392d383030322d343831643533366465666539040404020a003a6f24685e12e012f9bce8d8dcce62ca8b02be6f7f2caf99d93536122108'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-8375-6fed-8003-b27eaf435ef6', '1f204ed8-836b-6e29-8002-481d536defe9', '|__pregel_tasks|', '\x012092750200e4030381a0d92431663230346564382d383334362d363664622d383030312d3261333135346466346431380405a56669727374a672756e5f6964a56669727374040050a5c0b03058c82064b40310', '\x01602d005d0300140432362d31322d33315430373a34313a30342e30393937313631663230346564382d383337352d366665642d383030332d62323765616634333565663605050404910d00455b08ef2a87dd258529918f898e85ed2cb84bc00d71417967c0f7458fe53533bbc646220401'),
	('visit', '', '1f204ed8-837d-6f04-8002-beb4e8c010f4', '1f204ed8-8346-66db-8001-2a3154df4d18', '|__pregel_tasks|branch:to:reason|', '\x01206b150100b0020304a56669727374a672756e5f6964a56669727374030029a5c0c98878b48315', '\x01605200450300640432362d31322d33315430373a34313a30342e31303239373131663230346564382d383337642d366630342d383030322d62656234653863303130663404040402a5636c65726b0a0042af69685e12e012f9bce8d8dcce62ca8b02be6f7f2caf99d93536122108'),
	('visit', '', '1f204ed8-8388-692a-8003-7dd49c699a04', '1f204ed8-837d-6f04-8002-beb4e8c010f4', '|__pregel_tasks|', '\x01206b150100b0030405a56669727374a672756e5f6964a56669727374030029a5c0c98878b48315', '\x01602f00cd0300a40432362d31322d33315430373a34313a30342e31303733323531663230346564382d383338382d363932612d383030332d3764643439633639396130345f840205050404a5636c65726b910f00122b84ef7a86dd258129918f898e85ed149ce953dbcdf416911b9281f2ce80ef8b1ecb6b66768d8d440802'),
	('turn/first', '', '1f204ed8-838a-6796-bffe-6b4b4de89718', NULL, '|kept|', '\x6d73677061636b3a82a6736f75726365a6757064617465a47374657000', '\x01601600e50400240631663230346564382d383338612d363739362d626666652d36623462346465383937313832362d31322d33315430373a34313a30342e31303831333981a50181aa686561640a636c65726b919282a4726f6c65a475736572a8646f20a9a131b001ad1300928902663eac27703010052c12798822f01a58eee784aa2e49bc20c390a4e09916ff088e29d2c2fb2200fd8e41ee95c986141b891004'),
	('visit', '', '1f204ed8-83d4-6453-8004-bec2c8f332e0', '1f204ed8-8388-692a-8003-7dd49c699a04', '|__start__|__pregel_tasks|', '\x01206e1d010078a5040406a67365636f6e64a672756e060031b75729055e4630199a6106041e116c05', '\x01600c01fd050022c81e24a039078f41b58ebab80931b7d4bffd9ab79412d8538145972d85ec94926423fb8beb7f2f1245434e70c2304d0388c40505654541ccc77c669598048c39e7efbd630309fae8b5e8a889e108b4390907c7894e16f852b1405672b7f490a17ceabbaf0d79a41efbf5a3f4656941dcdfebf16dcb1b5bc36ae5a5110715001db3094dc2335c12120816f998d0b11e328572e93322364715c5268a2c4c891954956d832a7f60d68b7f5a80571a47f944f818dfb71396d7e0ec9a1d896005'),
	('visit', '', '1f204ed8-83d5-6854-8005-23802ac5d86d', '1f204ed8-83d4-6453-8004-bec2c8f332e0', '|__pregel_tasks|branch:to:reason|', '\x01206de5000070050507a67365636f6e64a672756e040031b74f29054e46c4a31dac', '\x016052006d0300840432362d31322d33315430373a34313a30342e31333838353131663230346564382d383364352d363835342d383030352d323338303261633564383664070707040604a5636c65726b0c00422fd360b9e635062e91cf8b8ecdad29a01d95570a7cdffe585e33b36b6c244210'),
	('visit', '', '1f204ed8-83e8-6d69-8006-4a052f02fc0e', '1f204ed8-83d5-6854-8005-23802ac5d86d', '|__pregel_tasks|', '\x01206de5000070060608a67365636f6e64a672756e040031b74f29054e46c4a31dac', '\x01602f00b50300940432362d31322d33315430373a34313a30342e31343637353331663230346564382d383365382d366436392d383030362d346130353266303266633065070808040607a5636c65726b910f00475b08dfe5192cb7bbc63025f231d1b1b03505b4c35d346e880bca3b03be2f7a2caf99d93536122108'),
	('turn/second', '', '1f204ed8-83ea-6a60-bffe-235a0b2ee79f', NULL, '|kept|', '\x6d73677061636b3a82a6736f75726365a6757064617465a47374657000', '\x01601600dd0400140631663230346564382d383365612d366136302d626666652d32333561306232656537396632362d31322d33315430373a34313a30342e313437353381a50181aa686561640a636c65726b919282a4726f6c65a475736572a8646f20a9a131b001ad1300928902663eac27703010052c12798822f01a58eee784aa2e49bc20c390a4e09916ff088e29d2c2fb22907e7323f7ca6f430a8c440002'),
	('reading', '', '1f204ed8-840f-6250-bfff-ef2a2cef3dae', NULL, '|__start__|', '\x01206a350100a8a5ff0001a46c6f6e67a672756e5f6964a46c6f6e6705002aa5c0cb08264333cc80c02382ad', '\x0160e003a5070062cb2121b025e92c6800c4e23813d9152b22b237693a71e03291524a9964dafedd15880c8b0504074b800080c1b1bbbbbbbbbbaaaaaaaaaa999999999988888888887777777777ffffffbf99999999996ddbb65d55555555ab89777319c731d09220060a090703024a144b68e1c409999492c29c339a74ae4615f4e3547737d6f183d4913c8932e332e872a861e841a1ce3e63809382188a0d124810802197a1a8a0a846bd6b061a394a549c682bf44677b7be9603a24b25f7dae744a251263204d08caf8449341146c84828c274c6d5f6b5668f95ebad62f5752a61b1f03ca7eb6f01f8d7d16e537a27a76299083acb8c39bb06'),
	('reading', '', '1f204ed8-8410-6583-8000-af8c1a9b4bcf', '1f204ed8-840f-6250-bfff-ef2a2cef3dae', '|branch:to:reason|', '\x012069050100a0000102a46c6f6e67a672756e5f6964a46c6f6e67030029a5c0c98878b48315', '\x01601100350300040432362d31322d33315430373a34313a30342e31363239343631663230346564382d383431302d363538332d383030302d616638633161396234626366830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('reading', '', '1f204ed8-841b-68a3-8001-705a4d4811e3', '1f204ed8-8410-6583-8000-af8c1a9b4bcf', '||', '\x012069050100a0010203a46c6f6e67a672756e5f6964a46c6f6e67030029a5c0c98878b48315', '\x01600800550300340432362d31322d33315430373a34313a30342e31363735323531663230346564382d383431622d363861332d383030312d373035613464343831316533830203038302910c007b284496ccf7cd753243224bd4ce4399665a6b9332e201be6f7f2caf99d93536122108'),
	('reading', '', '1f204ed8-844b-64c9-8002-45484b948905', '1f204ed8-841b-68a3-8001-705a4d4811e3', '|__start__|', '\x0120763d010098a5020204aa6166746572206c6f6e67a672756e0600356555295abb8c103234c00c0837223808', '\x0160ba004d0400540532362d31322d33315430373a34313a30342e31383730373631663230346564382d383434622d363463392d383030322d343534383462393438393035c799a44d6f7265b06166746572206c6f6e678304030383029110008ec42663c57c67224e7653c82240cc039a814db28819a8946d0f297f016ff1e8719427a6777a8f6532334bc646020701'),
	('reading', '', '1f204ed8-844c-6931-8003-e0e19b84b2db', '1f204ed8-844b-64c9-8002-45484b948905', '|branch:to:reason|', '\x0120750d010090030305aa6166746572206c6f6e67a672756e040035654d295a9b8c48463b0001', '\x01602b00650300340432362d31322d33315430373a34313a30342e31383736313631663230346564382d383434632d363933312d383030332d653065313962383462326462830505058304020e00a92b0462623e5858ebc20593908fabc98016d84e77bd50d919f07dd16379cdccaeb1910841'),
	('reading', '', '1f204ed8-8459-63d3-8004-dc151b513d84', '1f204ed8-844c-6931-8003-e0e19b84b2db', '||', '\x0120750d010090040406aa6166746572206c6f6e67a672756e040035654d295a9b8c48463b0001', '\x01600800650300440432362d31322d33315430373a34313a30342e31393237393631663230346564382d383435392d363364332d383030342d64633135316235313364383483050606830405910d007b284496980f16b6b9703124f245ed6428d3a2b5b62b235ee0fbf6c7f29a995d63231182'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', '1f204ed8-8478-6027-bfff-62121e3b121d', NULL, '|__start__|', '\x01206e1d010078a5ff0001a6706175736564a672756e060031b75729055e4630199a6106041e116c05', '\x01607900450400740532362d31322d33315430373a34313a30342e32303534303731663230346564382d383437382d363032372d626666662d363231323165336231323164c7a4b3636c65726b20646f20206c656e64ac7061757365648181910f004dc42622c5841d223e93a207d88e8c98434dd93698f2072c97d700eb42e3284f4ceff41ecb6466968c8d040e02'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', '1f204ed8-8479-6600-8000-9cbf7fc4c44d', '1f204ed8-8478-6027-bfff-62121e3b121d', '|branch:to:reason|', '\x01206de5000070000102a6706175736564a672756e040031b74f29054e46c4a31dac', '\x01601100350300040432362d31322d33315430373a34313a30342e32303539363531663230346564382d383437392d363630302d383030302d396362663766633463343464830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8b1ecb6b66768d8d440802'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', '1f204ed8-8485-68b9-8001-23dd813fc0d4', '1f204ed8-8479-6600-8000-9cbf7fc4c44d', '|__pregel_tasks|', '\x01206de5000070010203a6706175736564a672756e040031b74f29054e46c4a31dac', '\x01609900f5040052c61720a0291dffc9891fc87181d1ffadfa932db4618067644bb2b7945240fafb112c390dc0022184adacea4c89f4c1d189e6a4a46889e1213c104f7318c860c2d83ed32872b7e6e1cfc70abc4ef1f271b77d3698cb8e19d82fb88b7201ea25deca1400b15bc01bbaa32966f60ee21484229fcb3a36bc66a9413cc02b1660285ba83f91670609bd0c00550c859a80a3bc1de0fba2c7f29a995d63231182'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-848b-6349-bfff-aa350b9ebe54', NULL, '|__start__|', '\x0120957d02007403a5ff81a0d92431663230346564382d383438352d363862392d383030312d3233646438313366633064340001a6706175736564a672756e070031b78f2a050686c1520609190e3003ed8d080e02', '\x01608e00150500c40632362d31322d33315430373a34313a30342e32313332373131663230346564382d383438622d363334392d626666662d616133353062396562653534aec7b9ad646f20206c656e64263037373364353634363762373739383365356139656461313330323261383763818191110062c42637c5042822be9da207d82e8f984394caf6ab9415a0b8bcd69b8b8ca33cf19d5428d30c7a41f26379cdccaeb1910841'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-8556-6145-8000-9e4112fbf962', '1f204ed8-8555-66d8-bfff-7e395444acad', '|branch:to:reason|', '\x0120964d020074030081a0d92431663230346564382d383535312d366237362d383030312d3463383730303232353633660102a763726173686564a672756e0500324d822a058685c1420621a31d80', '\x016011004d0300140432362d31322d33315430373a34313a30342e32393633373331663230346564382d383535362d363134352d383030302d39653431313266626639363283020282920d00295bc015e6532573b4aef130099971350bd0a7bb5ea8ec0cf8bee8b1bc6666d7d8488420'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-855c-6fcd-8001-1af2cd8dbdd5', '1f204ed8-8556-6145-8000-9e4112fbf962', '|__pregel_tasks|', '\x0120964d020074030181a0d92431663230346564382d383535312d366237362d383030312d3463383730303232353633660203a763726173686564a672756e0500324d822a058685c1420621a31d80', '\x0160d000fd04006286171f90a939ff378c81b12e4ac7dd854556f6d1da8a884d6477f79672353387363c0ab230c630ca5d3e572e7170058443b0bc1533c66c3ddac05034028b92ba09bdddf4b1e33317bb3d852da5c56d8752df179f59012893a364e5e007f5a8341500e85bc01bba5b2b66762ae2949f225fd93aa6bf6619453c00fa8162334f7028566c604f6e4a5504bce6bad4c419e5ed00df173d96d7ccec1a1b891004'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-848c-64c9-8000-148b4996cb82', '1f204ed8-848b-6349-bfff-aa350b9ebe54', '|branch:to:reason|', '\x01209445020064030081a0d92431663230346564382d383438352d363862392d383030312d3233646438313366633064340102a6706175736564a672756e050031b7872a058685c1420621a31d80', '\x01601100550300140432362d31322d33315430373a34313a30342e3231333731663230346564382d383438632d363463392d383030302d31343862343939366362383283020282a95f5f0d008f2b04553243eb02001210234c423eae6606b4e8ae072a3b03be2ff22cefe9d93530120108'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-8497-6342-8001-814183d3ea8a', '1f204ed8-848c-64c9-8000-148b4996cb82', '|__pregel_tasks|', '\x01209445020064030181a0d92431663230346564382d383438352d363862392d383030312d3233646438313366633064340203a6706175736564a672756e050031b7872a058685c1420621a31d80', '\x0160ce00ed04005206171eb0271d0cce6928ef39604b102672893b09c08144cabd899452268d8170e00b4071ced14e944d1ad542f481216898e39a478199996558241a836651ab3a57eef56bbf5b434d6489756d57eba17294bec7801e7245d2119e863784011500e65bc01bba4b2b667629e2949e22dfd83a86bf66f9443c00fa7162d34f70e857146b4f3ea52a0dbc46b8d4c419e5ed00df173d96d7ccec1a1b891004'),
	('0413e771-99e7-4383-9d72-c70d86075426', '', '1f204ed8-8547-6c7e-bfff-e2dbf4ceda93', NULL, '|__start__|', '\x01207025010080a5ff0001a763726173686564a672756e0600324d5229055e4630199a6106041e116c05', '\x01607c005d0400a40532362d31322d33315430373a34313a30342e32393035313531663230346564382d383534372d366337652d626666662d653264626634636564613933c7a7b5636c65726b20646f20207368656c7665ad637261736865648181910f0050c42625c5041f22be94a207d8ee8c98034ed96699f21734973700eb42e3284f4ceff41ecb6466968c8d040e02'),
	('0413e771-99e7-4383-9d72-c70d86075426', '', '1f204ed8-8548-6aba-8000-00b8bd8b09b8', '1f204ed8-8547-6c7e-bfff-e2dbf4ceda93', '|branch:to:reason|', '\x01206fed000078000102a763726173686564a672756e0400324d4a29054e46c4a31dac', '\x016011002d0300f40332362d31322d33315430373a34313a30342e323930383831663230346564382d383534382d366162612d383030302d303062386264386230396238830202820c008f2b04553243eb1a0f93901957b3007dbaeb85cace80ef8bbccbcb7b760d8c440002'),
	('0413e771-99e7-4383-9d72-c70d86075426', '', '1f204ed8-8551-6b76-8001-4c870022563f', '1f204ed8-8548-6aba-8000-00b8bd8b09b8', '|__pregel_tasks|', '\x01206fed000078010203a763726173686564a672756e0400324d4a29054e46c4a31dac', '\x01609b00250500c2c61921b0a9030c102613f23d7469e36ddb59233b8954efe8d95bca94924c99e6ce1c781c0f4023a5c4af9869bb6ef20c90673c5f482c0ac402720bf42884a8450ed13f4ed22a0e4779ef662ee6183593a1af81a3763364ef39d7d15ecdcc06381be566a54015aea26f1300b35bc01bbab32966f60fe21485221fcc3a56bc66c9413cd02b16e4506e6e66f0d10b0650c550a80938cadb01be2f7a2caf99d93536122108'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-8555-66d8-bfff-7e395444acad', NULL, '|__start__|', '\x0120978502008403a5ff81a0d92431663230346564382d383535312d366237362d383030312d3463383730303232353633660001a763726173686564a672756e0700324d8a2a050686c1520609190e3003ed8d080e02', '\x016090007d0400d246171cb02707540012a53c69d14453cab4df2cc749da15292be2046847e1018824b1eebfd4e820c89537cda6c3e6110b1b764f801f083e301846a1138a45a3843253b9b8a9ff47eaf46ea9eaa9d39e867f69b78c81b4e3f23026b85278b5180f0064c42639c5042922be9ea207d86e8f984398caf6b39415e0b8bcd19b8b8ca33c31bdd37b2c9399593236123808');
INSERT INTO public.oxy_cluster VALUES
	('aa9420f8-427b-4b87-9fd2-3cf9be3553fd');
INSERT INTO public.oxy_commits VALUES
	('6555df86-e0d4-44f2-be37-e8be8d6fd2f6', '57b4ab17-25d3-42e1-b06b-94b0569b0ac2', '2026-12-31 07:41:04.340084+00');
INSERT INTO public.oxy_documents VALUES
	('upload_data', '', 'b685f97a8bb4aa77', NULL, 1798702864.0202894, '\x62797465733a54776f2061746c61736573'),
	('upload', '', 'b685f97a8bb4aa77', NULL, 1798702864.0233583, '\x6d73677061636b3a89a26964b062363835663937613862623461613737a966696c655f6e616d65a86c6973742e747874a473697a650ba96d696d655f74797065aa746578742f706c61696ea869735f696d616765c2a474657874ab54776f2061746c61736573a669735f637574c2a770726f626c656da0aa676976656e5f6e616d65a86c6973742e747874'),
	('global', 'app', 'last', NULL, 1798702864.1082292, '\x62797465733a6d73677061636b3aa6e58c97e4baac'),
	('upload_use', 'b685f97a8bb4aa77', 'visit', 'visit', 1798702864.1238039, '\x6e756c6c3a'),
	('approval', '', '86e77aa4002890a7e86cf9213509cf81', 'edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 1798702864.2260592, '\x6d73677061636b3aa6706175736564'),
	('rating', '', 'first', 'visit', 1798702864.2437882, '\x6d73677061636b3a84a874726163655f6964a56669727374ab726174696e675f74797065a46c696b65a7636f6d6d656e74c0a867726f75705f6964a57669736974'),
	('prompt', 'app
head_prompt', '0000000002', NULL, 1798702864.2479038, '\x6d73677061636b3a85a776657273696f6e02a7636f6e74656e74a942652071756965742ea763726561746564cb41dacd81c40fdd23aa637265617465645f6279c0ab636f64655f646967657374d94036366237623032613632633531363531313230666364626638353434303838383433656161653231366336393139363066363364363363656666366230346532'),
	('assistant', '', '3b760c77-11a2-42b1-a4a0-5feb770f1145', NULL, 1798702864.2779102, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92433623736306337372d313161322d343262312d613461302d356665623737306631313435a776657273696f6e01aa637265617465645f6174d920323032362d31322d33315430373a34313a30342e3237373737362b30303a3030aa757064617465645f6174d920323032362d31322d33315430373a34313a30342e3237373737362b30303a3030'),
	('assistant_version', '/3b760c77-11a2-42b1-a4a0-5feb770f1145', '1', NULL, 1798702864.2795985, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92433623736306337372d313161322d343262312d613461302d356665623737306631313435a776657273696f6e01aa637265617465645f6174d920323032362d31322d33315430373a34313a30342e3237373737362b30303a3030aa757064617465645f6174d920323032362d31322d33315430373a34313a30342e3237373737362b30303a3030');
INSERT INTO public.oxy_events VALUES
	('first', 3, 'first', '\x01603404250900228b211b90276d5721f529f297ecca365355174b4921d22bf74b11b11cd305ff6f7b06420a789947fe89410c03310ae21fcd92030ac781cbb7cc6f1db4a9b6dbf3d671f53d83ec2843fc9f5c2bd00030d7982eeb13428122101cd6d10706870147a5b96eb6682cc92e95de85c515bd5ca79f528c9680e164734eb23e8a9321d5558e7cb1b769327301362030c209716a1f8c8653ae5001bfc40cb31ab8d3091e4f68c62385fc157d8dc22b02e0750a4a1c0627c7aac0274902bc2b7eb96166dce10fa8f44200cf417f09605327d84ac761b2a16b5fc88cc9012807ff110982d8e103300d1200fa85dc87cfee0094117ce8bd3a45801b20ba73f6b0c3f62fd6089217787c86a7e380633cbc3b83816580bc06a02b0c04b7f1a16e83d02e811a0dcaf2fc15'),
	('first', 6, 'first', '\x01604e047d0900c24c241a8029e94bbfa57b07de96c86914f5209bc2956c46007548886808ff7f5a020461a0ba2ce23f0bff498764c0701caba85528cdd03a3264a273865b9dd7b23429fc9b11a9a500cc35d2657d02e0a013100e05ded89aebb677b03054a6386b60e18a5ed449af6e363818c7e9621018271b21860e69365454b7bdb8c17e480d59712b490e4df1f422e47c6ccc0a69dc2b4f0c36203082428ce0cc3ea686d3b4b0807462ba690df691090a234c6bcd412e2da0d60995b20630caa9a02c4402bc437639634e104c86b698810be570c20470ea1320a6e3361b41700b188fcb312807498208900e5c1ac30ba01c2400f40b4b0f2fce013a2378d53b9f8200614034cb4ef9a00161e30b2404001d676839b8ba0d24670e48151a13e4358075711fe04e1fea60080d24504383b23c7605'),
	('first', 8, 'first', '\x0160060235060042491c1a8035edbb8ab65046c4056e277d06b67e934ba1cd411c04d6444f6b9542b182b516538d8d80b967baaceb10300e8faeb97f6b1212640591b40ac92b3e2929bfb8f3a0f0568603602040210c9548fdd7790ca2fefc72ecd930baebe3b8a67cbae96f65633c3384a8c71272e6a3f6283cd71b00f1670345da0654804189235581e549828cd473e03941cddcde3472a76da78721b8fda41341c40b56bc15d0790658e70716cf070022102e4d52c8f30d5837670f7067fa50671842cb12a8090dcaf2f215'),
	('first', 12, 'first', '\x0160f803550800420a1e1980276eaba2788d8d91d2d4845c23892cb72d255add5181344eefbdf3058414377c72fc89f70e3027ded34d4d2690ca6896d3fe6038089d6d951bf9b02ccb7c15c62e4b6f7639d37e6ba9204db98161140e6730d5a8149d5caab58f4ca79316a2422df9bc7511b6e6455e84ea2eb1bb646a254ac64da42931202082224064281f5086cf1ea500206210a91a42c309cc2d304d5b044c4c5590134902f00eb1a601fdfc80d480caf93ae33001be9bdbfb6c8183d00714fc0db8b2aba7069a14b0230da723a2e19d801acd10f102da37834d9103a504a003a278ab8739dba71a02f5930398a28a9682f714d0eb768cbc12409f429e085857f60077fa5087213490408d066579eb0a'),
	('first', 13, 'first', '\x016078007d0500840731333666313338346435613232623933396630353166366661623433353661326661323062373063663965666166643837376130623964356330623535323936393268656164636c65726b5d39646431663663312d663437662d346538632d623130622d3463333832663836376434646669727374317d7d110063e64fac9c394db4b3f2f365df862d48fcc2d079869e1c689d6d3839734054a101d3e4b901b89bdd87b933fd1ccc2430cbcb58'),
	('first', 17, 'first', '\x0160e403150800f2891d1b90256d0397827c0e1a5fdb2d3033465e76bb896d793fa2d8050f0e6b2dcd130842f0cce3f9b0d6cd87b50e0bfbe04e16c3547cc0a10c1e103800fa129eec92051f59fb124e75a4f19a9c4f3f25358c8454a1e8d162cc1a9ba46b083153a356da6cb856be8bac465959a1a53b8ad0e1e4725bbec2f72f2020c28d31083f3c86cf19bb004062e8680d8d79438cd940d10e7468189c944c052e4924807767350ddedf0350052abbeb0c0c19e6664e6ed882cd21671d00ebcecd570349099851c39591545bd445c26a90de0c26150e8c10808d10855b3c6cb57da623d03e724065507414bca7805e7b3bc450e40500bbb287b8d18f3a0ca25142351a30cbeb58'),
	('first', 18, 'first', '\x01604e003d04001405313832306237306366396566616664383737613062396435633062353532393639326865615d39646431663663312d663437662d346538632d623130622d34633338326638363764346669727374317d7d100039e64f049c39f5393decf0da4f2efb24dc46c87906a933071f670ff2e60c0cce0c93e706a6cbc24073e7e8399849609697b1'),
	('first', 20, 'first', '\x01209d550200240331392231666972737439646431663663312d663437662d346538632d623130622d346333383266383637643464227d0a32300600712b1f6551997c5766a513ccdc9e0487609697b1'),
	('second', 2, 'second', '\x0160b102c5080032cc251e7069da261a89917d88dc956dda86ac46442c25258596127f0cedf4ac2702ad15b3d9852459ab91fd9ebfd551dec2595017cf53a62b1a80d61637f114032a9b5bee6d8ae340f85138142c811958c32011d8754784d8b757b2a2c33b2339400838303680582416897745c048aad1a7ee4e37aaf408e284108388482b2ab20ecaa39b5c1594855c12972e3de698b47ebffbe552fee75f092b203082624840aa3dec29403017acc307a4e107af78818b73a80204348027a88d1d27df86db75a149440eed38989590c08d1d3e000044021cfd82f9e1e03ba06a0ac382d11074e13179e3e84a3bf900ce2de1ce94bf5823485fe0b198d03094e7001cf3f06e190c9c01720d40a73010dce343dd06a14902351a94e5c52b'),
	('second', 6, 'second', '\x01607504950b0066d33d224089e6017250a546f86ef4831469a3b62cad980f24604d51149e1b88bf34191ec6e43200330035005194966d71b9669f7d4c610a85ae2a847529ea6a7555592b5b74556395cf5e842bbad51e6ccaa973fe5a21557f463f1c0216d55fa023bd3ad2edd46e3c7f6947da809b863e370fa49f871ed919b97fe18f05f6dbcfc88d9b56b4a1ff32ee70dadeff78030878420ff9cdde0e6400cf449a69063c82e3fedb58049e781ae4846cc850730f10ba3786890ea575f1314b75e73a1ebde4ac28c013cf51142da72c29159c5b1284bfe1e4832797431f92ea956252b6a73561226512a5b596c8d75e6219e3d883f4dee7b9c4dfc61e100127203082438814ba07cd1eff218921a81a3a7443b0d182576d29343043fa3460fd4508a495e750047a6539a06750a114fcb2802eda8e614202530102f7b5875948ae26c08d2401de99154c43e3f200c05b240ce9a00adeb311b1a7d9e1b5dd99255cec8c427595e6c3e2a1cfc46311ad3179a6026581f00a'),
	('second', 9, 'second', '\x0160ad02850900b2cf31214069f472569349bf253462d376cc25a4af9af6a005cf7905d848fb1fa338e97501af3031856942bcadd470b8103f769bbd1f04810b11063420c01ff8edb7951e2ebcb020276424e36a0dceb9b31819778f2e4c8bcdf4c72ea26e724e105c78e1f40f68a99396ba9fd906d05bd95223b736fe5c2184861e47d99ddcaff04871ddf63bb96fed4423fd36fac2657b3fe41d3d0346633cf2f153afd47a8fbd9c4764643c14c6d8f11a6b075d7159cd497f27a18c4916461b6d4b598a74aea673335172997399ca0520007e80c724929cf0b33cb410059c0512188f500a9ccf1cfc0807304378248df337a82abcf704c4de4c0fafd9eee5a0707904cb9903ce92335f993d67e5334e04095f00729ed013c37979008fb387787306056706c97303d2656120b973f41acc2494e5e52b'),
	('long', 6, 'long', '\x01604414cd120016da46205089d306c82afa389a06f84fb64d08012244d788ecde5c69b7919189d9c4ac013f0036004a00776766666666cdab793c3b487254020d2498064315749424ec84d8832a880f89823fa4de0f9ad4aa6a454a61479474ba72a625395a50dab21cb170e34d250b99ee0a6b29f21335e4ca972cf72e03d2ddddddddddccccccccccbbbbbbbbbbaaaaaaaaaa9999999999ffffff3f22222222e2dddddd05cdc281701ceae0d120457354023d120c621ca5680eb3380207398a919001520e3aca815e58eb3c1a0486000316d6ca662c6818d5300d00060361a812918e78516cb184d28e8bb2db4aba6b2d3ec51f40326a32333333f3eeeeeeeeaeaaaaaaaa6a66666666e6ffffff8f888888887877777777676666666696701066710e5480fda8e1d09224a95318e64023912005d50312c830408489c8c888c80412482092779424a5190ed89c2e8b392536d0e9d6b49aca474f7ee24eb68fb7f947633e9b946b6b33ae6ffa3011a143ee682549403570b4ea898e4a8b180ed33c18b2389c16311ca679306471c041468c0c2f19f9643865c495a12d235f867aa220cfcc6643a090ff17cbea4d2546e29e94a15609ad24f56145c41f1b1407d3af784bcc259078a79df2e012fa5f2a27dadb52df5b07d43e1bfb0c0bd1d38ac905040207c7de7c1bd2b33a2899c6bd672731bf414438c0a32ab8a92b5a8b806e7af90a8cd2381e94381cb65118a5713c2871386c1bddc00db7411bb2111b5ca335560d89cace42c4b720e2de7d153a9108d8806bcf9d6befe27693669ac75079baf81c177eb7eb03b70c79d9005d4d1282bbbba0ee5f682d8e5ad8b2fab60c'),
	('long', 9, 'long', '\x01607508750a00c24f2d1e6067d40141393ad66cf7ad059ba5281020184a7693ddfae776340c3284014e583461b138dcddddddddbdbbbbbbbb9b999999997977777777575555555535333333331311111111f1eeeeeeeececcccccccbc7935f1ec402a2d3f500775384d25d2d3200c0a91128ae799a7d2f28ac5794325e629a729813a2a19d0177c525f09f1a5381004002ccec1b0c9e723081d15d8d8e4db40124c43f7d258947893ef27c6121f7194db8a14245f793545c982d28e6909717ea891dc610aea478631609314183b12c83060ac47029248a414a47ed5683b464efb9285688d50c4fd8d41ccb343f204ba4156d943ec91c045fdf6fee10910240840022080200011800042803ac0fd86b4cf10f61758af0a58eacd226feedc19f8365e5d9a7fe58441e948ae9444a44ad9b3c3cdd8922498007239a22e84c745c45b8c820b21790d90ae8009c9dd4335585a96b06901'),
	('after long', 6, 'after long', '\x016010155d1100b6953e1f6069d3016118c6787087a24fd4da530aaa02032fb2c96eb6b734900c58081e37003700380087c43006120bc6624c6ad4492ad1270a1e3c874889e2884e5411c83722d84f413d3c4971f20e7f2623a5ea7052d0ee267ee59fee117501694107e124762c31470d6b598351700838a4612d457603806541a510a55629483f13a183923f53d92f498a86b5564ffd0e6547a4fd7b059999999989888888887877777777efcdab897720961287c016ec581c58426a0e1805635242a3398ac652e234128bb3585234b63830013b2c6badbdbb760570645e6b300a6cc18effffffffff7777777777efeeeeeeee6666666666dedddddddd5555555555cd80afa851cd2205494151a9d001f022111999b10312285130ac648822861852810412c844123b1314a4b4190ea39d72c8ce2a9c3b07ff6d32adcf67cb4db4952ce22b57d60448db933c092984e1301b21c0ba0f0578d746495cc851ae4c1ddea88a8e5ae04015c303a20f4362492cc020ee5c5c0c9468a24d136d9a68d3449b26da34d1a689364db469a24d136d9a68d344517771d77669577661d7755997eae254fc8b8ffed5aff4854df8bfb2282c9339fbd910a96a18663416b4d9191a388d64e1184bf0d54949352982b734fe3b40efb0437b4a1400a4e70f5400256d557656927d5d6d73f44146bd35e6a3edf3656c0d68bba51154621b22b665b024a4a745351e20f1b9f35f5d8c5f7a718fad781a7a8edfbd0bd1c07f420e0ba07bd389e04615d41f0c0df3d4a22a2b8690'),
	('after long', 9, 'after long', '\x01602510850b00a650311d70698b03adf8cd8c2fb0597ba93daf2448d34ab29b6c5af67875f4c50427002f002600ca626e5ec72b0b1fab201e865e3b946b312cf33ff8956bdf69c220e3fa4b9299afcd707fb581d90807819c3f603c7e78e81b67340a4fd01f1e5220488010fa44e206ae90d33b4e8c45410040a35824c8f987f1672ee99988888888887777777777666666666655555555d5bc9a78568881be71024a204481a0837f025d680070a1d178673140098474777777773733333333f3eeeeeeeeaeaaaaaaaa6a666666668081a8a1dc410acaa991610c4023914049dd12c83060a447029248a414a4fc2a23b507f695a04802847eff16167a09e5b6a5dfbe1521778e033904dda468d9a33329d977c87bb2ee4627e4cee14c07835b75a8b45a0d86e77160ab4e16f24e736b0b6d6781ed2bac75152015e699bbcfde1dbc565f5d9cffcd098302d27a298c8c90b2e7ef9af18fa4010832ed474d95c714c64bf58279939c86958e0014c9cd7035485716876c01'),
	('paused', 3, 'paused', '\x01604604350900928b221b80296d1b1afb681d9984e48bc8406723494949d98900ec4007a221ff6f6c0e8418d2ac1af24f0c621c8871857fdb7334c0701c79529f545e9bc514a2f2fa99a75ecc8e8856f8cf4bbb6200a86c65f9ec1345e00741142862e0c08f568e90800cae9816952c756561bda768a558b03717ca134a44895cc0a435b5f654919d62b77a4f3ad4a7dcaea64d352030c20981681f9e86d3b250018488a92635b827136c6e4163de29e7ae50ec29d4264061a170453040695e054a6912e0ddb2cb25abc20f21b025021038870022a05999202c3bceb30d63e342692087e11c2c4824204e8707c0ca24c0f40b3c0eb79d03562e06d17b768a0038400a774ef98b2182e4051e9fe1e938e0180fefce60601920af01e80a03c16d7ca8db20b44ba086066579ec0a'),
	('paused', 6, 'paused', '\x01608504250a0082cd261b8029e91b1afbed0ee266ef54ca084630b2c9de9c11a026b092d0212925db22501408532e4be18947898194d290d2eee11120102abdbf34bc7e94b39b997e0e1374d286e424001a5252cd522ae0728be81a4d85271e1d0e07eeafb0c008462a899fc23cd0a85663b4e719fbbd86ff613c46838447edfc05e568f9a196c96548d9d16a8e715b6e7f966e5dae2256d8df30bead513d9a97e8a64a2e3a203082420841a30fdd8693c250019489a1a835b4c809ec58b82e9a809799729b0e7d6d81b650302418c440af02b8440267bc6bee72cb7d286c86b99c81866730db06d89541bb3a4163380ef4110e9780f6480e443898124958ec0317e0b94980e9df6c00b009415d3b8e7c07f45c0cab77400501c418292cbbf2417b848d5f202100e83c43cbc1d5d84032e38054a131416e035837f701eee8430d0ca181046a6b509677ae'),
	('paused', 9, 'paused', '\x01609003dd0700220c231c80296903bbec818f50456b32113521ef4136572ed99d084d602da14329591e2943a89dc93ae22975bb73d70ad551be46a58731a444060e006a48c93631c4042ed5ca6a9cbe0a898350cab26e18e68185219b023dafd0455a7c8d837730e0f0b3040b0689832d48580442d66356859caf39b8458d6d382ff1c5ae33aa8eaf93df8e2f22eaedea39cb914207230054a124088300b250a0302938411fd0bd70803e431981e0f268fe6cb048db880a303079a42ab83c139035438095702d7876b06616ae1ab92b6c3b2b9f74228878c18ab7023acf00ebfcc0e2f9004004c2a5490a79be01ebe6ec01ee4c1fea0c4368590235a141595ebe02'),
	('paused', 11, 'paused', '\x01605800350700d40a3130696e7465727275703836653737616134303032383930613765383663663932313335303963663831222c22223a7b22615f6c61726773223a7b7d7d5d2c227265766965775f636f6e6669676c6c6f7765645f64656369223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d7061757365645041555335613435616265642d386365382d343664632d393763322d356636353262643036323033227d0a3131110049311f05c0ecf380d928a238ffc5d3d6aff62042064135067179882460865ec0014fe5bc9380a6074ec5e301120021f0e06679190b'),
	('crashed', 3, 'crashed', '\x01604f043d0900d2cb221a80b56d7d0dac856e6eb9247f64a0f9737353482cffe882ac08c0ffafc80aa50c90595af92f46310ac53882ffbd83b6008324c96329d3b55dc76126a4cb6c09535ab77ae709fe0fe6a6740444e90a4dab5f7c2071e44010028b083078a29623073628f702751d9fc563b4506c54379a76b42693a6ae323bd2c88f16ecda877ddcf6ad4565ac66ea688516352030c20981681fa78613b550018688f12635dc2713846e417b5eabe8da88ec29e0260063a1e0453048815e05506912e0a1b3e0310b421079f0a5171838870222c05f99802c3b2eb40d66e3c2842047e21c4448242c4e8707f0ca24c0f48b3d0ec39d03592e27d17b778a0039400c774ef98b2182e4051e9fe1e938e0180fefce60601920af01e80a03c16d7ca8db20b44ba086066579ec0a'),
	('crashed', 6, 'crashed', '\x01608f041d0a00628d261b80376dbd065588d06ba3a43c9631228edc141292cd1f6a8784444fff6f9001106258c3345210f09f847f738652c040701cb64af35a41cb1251bb59ccbd0e721e7639847f35a69cbd0326baa268f5891f1c6e240a0503a5dc482444bb175475c92c9a424ba7a299b160cf2d0ed2a3ab6900e147abe406a71b2dc9950f79ddf2a9c5b6a466bdb8b128b5ac55429cfc6ca266a3d5756756d71d313a20308262889cd107e78613c550011689f16835dc2827f416e160d1502d1878cd145c74206c0bbc45423ac1e0c80690994605775912dcbbe8967b9ec6c338c04b2ee4300e324080cb3641647e1ca92260e38e4b2c03631c6c09243cd28117301d0e0007826c5d7c7298f21ce833725abb132a083046c4b06c950f3a236cf302390140c3195a0eaec6069299035285c604b90d60dddc07b8a30f3530840612a8ad4159deb902'),
	('crashed', 9, 'crashed', '\x01609603f50700820c241c80276d03dd11e3bb085fd64d7a5f8c34c4ee2412d9f5189ac01ad1106be5a5191e14fa38bccfa67cca40c68296198fbb9d27fdb28f126b958002116b1dc5ab1e401e7476a45f8442f5715803775b5edda226921b2fe19492a43e4a0cbab97e0985da3e0a060c085ac0d00536a58cc26a51da367af28791deb843bd76e779a2b791da8c4d31a64b2affa6ec504bca07230014a22418830bf250a01023c8e02bd8c01e21683840dfa18c607079547f3660a46d4805189c405215609e24e8483d0f9e13d8cced4d153c0edbceca279d08225eb0e2ad80ce33c03a3fb0783e001081706992429e6fc0ba397b803bd3873ac3105a96404d68509697af');
INSERT INTO public.oxy_journal VALUES
	('first', 0, '\x0120df6d030024059399a7cb41dacd81c405d8a7d9206164323565626336323464656534616135333738396230333566633338653835a6670102c4090101c29ca57669736974fa00a4776f726ba12ea000000201da2c01010101090043849390840aee81bb4b10b43222f5e316a0cd3e12c10a'),
	('paused', 0, '\x0120df75030034059399a7cb41dacd81c40e0ed9d9206164323565626336323464656534616135333738396230333566633338653835a6670102c4090101c29ca576697369740f2500a4776f726ba12ea000000201104101010101090043849390840aee018797c8686544eac72d409b7d248215'),
	('paused', 3, '\x0120d7250600840a9196a8617070726f76616ccb41dacd81c40e19f9d920626630366231313662306639646335623666313765613536336539393434653900d9203836653737616134303032383930613765383663663932313335303963663831c4746d73677061636b3a82af615f726571756573747391826c656e6480ae7265766965775f636f6e666967739182ab6c656e64b1616c6c6f7765645f6465636993a765a465646974a672656a65637408003c1bfc7ddd6e150db4ca059c42e49962dc1c05dc1b096c05'),
	('crashed', 0, '\x0120df6d030024059399a7cb41dacd81c4133598d9206164323565626336323464656534616135333738396230333566633338653835a6670102c4090101c29ca57669736974e500a4776f726ba12ea00000020136c801010101090043849390840aee81bb4b10b43222f5e316a0cd3e12c10a');
INSERT INTO public.oxy_memories VALUES
	('reading', 'd53e4c25807faac8ca0b', '\x01607f06dd080072cf281c80a769038cddac6d586dbba1457e045459bab2bb77264ced0fccb404aaaaaaaa9a99999999898888888878777777776766666666f6ffffffdbb66ddb5555555555094420071d8e722408949cc3a21843a15398a5408c818ea11072500011740c04e6c01490a193185a0c0688dddddddddd5555555555cdcccccccc4444444444bcbbbbbbbb3333333333fbffffff6ddbb6edaaaaaaaa5a4d3cbb8b08003a8511280480c5a861e8419d5a1d809314a6980312682040e8dbffafbd03dcfe2674ab9b98c52a99c14c5e46795179d7f2e6f22ee695ccbb9ab784d1c572a643702831ff8580cac209a4769968ea24d75421022210011210d73df7b6d75ef6d8bbde7aac9ea2de2b125619d590bfc5892493872de5df7ed05210');
INSERT INTO public.oxy_runs VALUES
	('first', 'first', 0, 'visit', '', 3, '6cc3f5299b83418498d0363408ae86fd', 1, 0, 0, '1f204ed8-8388-692a-8003-7dd49c699a04', 1798702864.0275908, 1798702864.1119835, '\x01202855000008830200de8126238181', '\x0120fe5d02003403a468656164ae636c65726b20646f2039646431663663312d663437662d346538632d623130622d34633338326638363764346406009c700b528f2b3810e30ba50a4e2515c0185f0c04', '\x012056e5000048a131cd02b91acd02d30500b38187900d94c76b6088ad811e238181'),
	('second', 'second', 0, 'visit', '', 3, '6cc3f5299b83418498d0363408ae86fd', 1, 0, 0, '1f204ed8-83e8-6d69-8006-4a052f02fc0e', 1798702864.1210744, 1798702864.147666, '\x0120520d0200340383d92431663230346564382d383338382d363932612d383030332d376464343963363939613034a56669727374a473746570030300be288af70ec81b5f1c04', '\x016057004d04003406a46865616482d932526561640a0a5b4174743a2075706c6f61643a623638356639376138626234616137372f6c6973742e7478745dab6191d963373633356233662d363436392d343434322d626338622d646365343939333030653039a566697273740b00849a41aa1066507e86c1034c3590ad90d0a7ee2d9f5b027c5305b7920a768c040602', '\x01602e006d0600940ad9da596f752061726520612063617061626c65202e20416e7377657220696e20746865206c616e67756167652074686174757365722077726974657320696e2e207c20636c65726b20646f20207c2031207c20526561640a0a5b4174743a2075706c6f61643a623638356639376138626234616137372f6c6973742e7478745d0a0a3c66696c65206e616d653d22223e0a54776f2061746c617365730a3c2f66696c653eccc437ccfb0a008c8287581494b144c1b0855418f600c81af66e54b3651f81dab506fa8e04b602'),
	('long', 'long', 0, 'reading', '', 3, '6cc3f5299b83418498d0363408ae86fd', 1, 0, 0, '1f204ed8-841b-68a3-8001-705a4d4811e3', 1798702864.1515284, 1798702864.1684787, '\x012031550000000200bc031046020301', '\x01606b039d050082c91a1bb025e90c834bc3042ade5adb8d3c27b89ca44c3249b9fdbb4bc63c3e4c4d31ec0601890f93a41c5672ae121b077deee2ffffff7f666666662622222222a26ddbb67d77777777d7b66ddb9a99999999555555555511111111d1137db522a228c42918c121103030c7001068a831eca1b0b39f01c093cacd12481080a197cab4ffff199c2439b5aa122b9524418990d209c736d19809c64b5a7c95a4a860e1995f6672650da0a62a693fa9b246e85e03', '\x01602003ed060022cb2324b0271dcca1b868c330586a1bb7bc63b762ec5bd66a3066224829a59452b65833ec2c610129d13c342c209ae3eeeeeeeeeeddddddddddccccccccccbbbbbbbbbbaaaaaaaaaa99999999998888888888777777777766666666e6cdab896727a050f103a55027396a41e950124a410b93de48858a678ae4914246aae428813a859082477883fa42ca177340c000e0106ba831e85aff1903a09314da0c11240886ae94f6377d4d2aed35ff8fd7f49c524a29a59452aa23aedb6a9415b61759c5d56e54cae5c4e599606c7fad96016a4f02fc4122a96a8d582341d6'),
	('after long', 'after long', 0, 'reading', '', 3, '6cc3f5299b83418498d0363408ae86fd', 1, 0, 0, '1f204ed8-8459-63d3-8004-dc151b513d84', 1798702864.1730902, 1798702864.1936278, '\x01205a3502005403d92431663230346564382d383431622d363861332d383030312d373035613464343831316533a46c6f6e6701a769735f62617265c304001923b42f8ae2bd031d46020301', '\x0120f86502003403a468656164a44d6f726532313432643138362d323739302d343463372d386463652d316132613264633962336665a46c6f6e670600046b414a535a507eae82874e159c4a2a8031be1808', '\x0160f306850700a28b2525a027e9cf4d5055e7ffda2c239bb2254726e4cef7db566cec9794524a29c52fd38fead776020801cd03a249000d5a16056ffce8eeeeeeee6e66666666e6dddddddd5d55555555d5cccccccc4c44444444c4bbbbbbbb3b33333333b3aaaaaaaa6a5e4d3cab63e00839066ffc509233504a16862f88c1a4934847c86110e5288e12e94a72821f478a84b370147e8e96736671d020e0106ca831e8410afb330690931458860312682058e01725fbb3ff6f5091c26953245aaa14494b2177fe6ccdacd9cc99d51a3be3b8b5661961bdac455cf5a578cb13fbe4f5191b32abf501754f124883443a546b648d21b206'),
	('paused', 'paused', 0, 'edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', 5, '6cc3f5299b83418498d0363408ae86fd', 1, 0, 0, '1f204ed8-8485-68b9-8001-23dd813fc0d4', 1798702864.1964896, 1798702864.2260818, '\x01202855000008830200de8126238181', '\x016003008502008403a468656164b3636c65726b20646f20206c656e6435613435616265642d386365382d343664632d393763322d35663635326264303632303306009c840b52af57703ac6174a159c4a2a8031be1808', '\x0120f9ad0500740805a082aa696e74657272757074739182a26964d9203836653737616134303032383930613765383663663932313335303963663831a576616c756582af615f7391826c656e6480ae7265766965775f636f6e666967739182ab6c656e64b1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374cd014b22accd016d0e0092801cae129447290165b7a9ec517141ab3290142d7f147896ca79f911b0816b2066204b6b20c3486020'),
	('crashed', 'crashed', 0, '0413e771-99e7-4383-9d72-c70d86075426', '', 2, '6cc3f5299b83418498d0363408ae86fd', 1, 0, 0, NULL, 1798702864.2830694, 1798702864.2887647, '\x01202855000008830200de8126238181', '\x01600500ad0200d403a468656164b5636c65726b20646f20207368656c7665aad92461373937353738352d393665622d346262632d616330372d33343933613264373430656506009e8c0bd2a7522e8f718b5205a7920a608c2f0602', NULL);
INSERT INTO public.oxy_schema VALUES
	(3);
INSERT INTO public.oxy_threads VALUES
	('visit', '', 'head', 'clerk do count', '{}', 1798702864.0275912, 1798702864.1210747),
	('reading', '', 'head', 'Page 0. Page 1. Page 2. Page 3. Page 4. Page 5. Page 6. Page 7. Page 8. Page 9. Page 10. Page 11. Page 12. Page 13. Page 14. Page 15. Page 16. Page 17. Page 18. Page 19. Page 20. Page 21. Page 22. Pag', '{}', 1798702864.151529, 1798702864.1730905),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', 'head', 'clerk do count lend', '{}', 1798702864.1964898, 1798702864.1964898),
	('0413e771-99e7-4383-9d72-c70d86075426', '', 'head', 'clerk do count shelve', '{}', 1798702864.2830696, 1798702864.2830696);
INSERT INTO public.oxy_writes VALUES
	('visit', '', '1f204ed8-82f5-6d07-bfff-117c0d292a75', '853170a2-c00b-2faf-b354-a56097037f9d', 0, '~__pregel_pull, __start__', 'messages', '\x0120aa4d01009891c79eae636c65726b20646f20ab66697273740600b964bb6ac91f802a0f14e6423325cf8c2f0602'),
	('visit', '', '1f204ed8-82f5-6d07-bfff-117c0d292a75', '853170a2-c00b-2faf-b354-a56097037f9d', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', '', '1f204ed8-82f8-645f-8000-a595c48bbae7', 'b5b9cd7f-d2ab-6c64-35d5-4b32efa2bba8', 0, '~__pregel_pull, reason', 'messages', '\x01605700fd0300e40491c8014a36636c65726b646f20227d7da468656164a26964d9206435306132313866376635653136666363386436386135653166306531393834aaa5a4617267a8a26964a93730383133656237310f007d2d4e60b7f4ef03617b034ac4bb18b3b09dc0b4722b5eeb4d82317c626e03099057204a57c8cce60acaf10d41'),
	('visit', '', '1f204ed8-82f8-645f-8000-a595c48bbae7', 'b5b9cd7f-d2ab-6c64-35d5-4b32efa2bba8', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x012065a50100e8c75aa5636c65726ba4617267a8646f20a26964a9373038313365623731070001a5ffc034122cf8e805036f62286204e0f88620'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-834f-6445-bfff-36602e691d20', '9f68a90e-0794-1642-3500-1966697b9f8e', 0, '~__pregel_pull, __start__', 'messages', '\x0120c0fd0100840291c7b4a8646f2026366631333834643561323262393339663035316636666162343335366132666106007926dbff4a56805279403017992979667c3110'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-834f-6445-bfff-36602e691d20', '9f68a90e-0794-1642-3500-1966697b9f8e', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-8351-6114-8000-412b31f10d49', '9ef8a711-c872-1163-6a5b-09c44049b46a', 0, '~__pregel_pull, reason', 'messages', '\x016037007d0300740491c8012a247d7da5636c65726ba26964d9206461363238396637643962336330303934323033313765323630613137343738aaa5a46172677380a26964a96666373933356136320c007d2c4e70b374b8432b878501e3d08aab782d3319c4bcd231322dd015f2b5b982687c0310'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-8351-6114-8000-412b31f10d49', '9ef8a711-c872-1163-6a5b-09c44049b46a', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205415010088c749a580a26964a96666373933356136320500f044ab3869c006e18a1187231182'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-835e-6541-8001-47ace5a9188d', 'e854a59b-e49b-c492-9093-32f8b9ca03cf', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120eefd0200240491c7e2a131a5a26964d92961643235656263362d6432346535386535393964626330353734346230303234393039376166613364ac5f6964a966663739333561363208005691cd3f5bd162334d38c8104cc91810543c381ae499f1c540'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-835e-6541-8001-47ace5a9188d', 'e854a59b-e49b-c492-9093-32f8b9ca03cf', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', 'clerk:ae52e22b-a684-59f7-93d6-6284a7cebc47', '1f204ed8-836b-6e29-8002-481d536defe9', 'f6924ff2-e47d-ad6b-7f6b-ee717709d1e5', 0, '~__pregel_pull, reason', 'messages', '\x0120ee750200640391c7e2a131a56669727374a5636c65726ba26964d92036353437323834353462616334653163396531613235373832373866643235370600362a0e185b1197a0e280f414514bae441f896005'),
	('visit', '', '1f204ed8-8346-66db-8001-2a3154df4d18', 'ae52e22b-a684-59f7-93d6-6284a7cebc47', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120ee150300740491c7e2a131a5636c65726ba26964d92936626539616532622d3666313338346435613232623933396630353166366661623433353661326661ac5f6964a937303831336562373107005691cd2fb64203077987297900828a0747833c33be1808'),
	('visit', '', '1f204ed8-8346-66db-8001-2a3154df4d18', 'ae52e22b-a684-59f7-93d6-6284a7cebc47', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', '', '1f204ed8-837d-6f04-8002-beb4e8c010f4', '70eeed18-80db-b54a-d57a-3b4c982f014d', 0, '~__pregel_pull, reason', 'messages', '\x0120ed6d0200540391c7e1a131a56669727374a468656164a26964d920633234636230313263386336616139363464303765633963393539633762623106002e2a0ed05a1197a0e280f414514bae441f896005'),
	('visit', '', '1f204ed8-83d4-6453-8004-bec2c8f332e0', 'd7b1704f-5cd7-c480-bb22-99acbdf45060', 0, '~__pregel_pull, __start__', 'messages', '\x0120d08d0200940391c7c4d932526561640a0a5b4174743a2075706c6f61643a623638356639376138626234616137372f6c6973742e7478745dac7365636f6e640600df64dbb4c91f98bae21ff9f94a3325cf8c2f0602'),
	('visit', '', '1f204ed8-83d4-6453-8004-bec2c8f332e0', 'd7b1704f-5cd7-c480-bb22-99acbdf45060', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('visit', '', '1f204ed8-83d5-6854-8005-23802ac5d86d', 'e1510824-6403-dd8b-5a96-ba6293c42b27', 0, '~__pregel_pull, reason', 'messages', '\x0160c900450700524d2e2c60699b03211a8100ac26045c0419a167268d9f1b87a91109d93c768821c51bb1d068dbe6fa056411c08943250e103eccede2b9f73080e31ae31a86398d2d366a9a75d8272f2ebc6589e14d1a716d70b08c50d15895ebcade53c9c072284a0023ec3ccb081b6b1974422f5da354b4b6cb20c86d7b60e31c88f196ca087546f7a360adb72cf0eaccab9fbe1f4c2ca3575f667ce58e93e41357aa57ea336429c85c7996fa33fef1e52ca18d6cf43d4f7b8a12444c1e12100a010d000d211fb00672ac0ef2b38d65c100831cb5900ac343005957df8d35dbfd14140e5160719b2b3147220401'),
	('reading', '', '1f204ed8-840f-6250-bfff-ef2a2cef3dae', '3e60348d-0363-a175-ea5d-4be8d54ca5a4', 0, '~__pregel_pull, __start__', 'messages', '\x016017030505008247161ab0271d2c90c4e248b2558b04b9822a2729a54c299bf626c18289c901615820ffffffffefeeeeeeeeccccccccccaaaaaaaaaa88888888886cdbb6edb66ddb962449929c999999999f15b99c82084a21210c1247230060280268a8207848bb01b09352d30112481080a1577f6aecb519264807398244037c25eff4f072637373de35b71b6b952dc6abd6ce151554b070995f2e723b0b483b45f6882420'),
	('reading', '', '1f204ed8-840f-6250-bfff-ef2a2cef3dae', '3e60348d-0363-a175-ea5d-4be8d54ca5a4', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('reading', '', '1f204ed8-8410-6583-8000-af8c1a9b4bcf', '26f63064-c48c-dd1b-6bf9-606f221b91d1', 0, '~__pregel_pull, reason', 'messages', '\x0160b603250800d28d2a2390a7392f8b9d1f6d4efb6bbe374203d1033562dbed7f375a514a4a4aca87aebbd68a0307c3a48723bf13c4123b5e2d3141981d394e8f2b868451483e2d0ac541340ac3ddddddddddbbbbbbbbbb99999999997777777777555555555533333333331111111111efeeeeeeeecccccccccc9b5713cf0c814aca131442190e53890431cf413d291141bf4095948f14e79b4a0b540e530365546a8e3778a4bed2f315210a16000d0b018b846da831e44152bf8635909314583a12a82058e417eaff7f367658b600d12cabc212037a4813c5c1606b4e859cdc3312e55d39bbb1d6cc305ec5b25111a58c4ed6cd3a11891b62eafaf307559afc4549e1dfdc95c6015903'),
	('reading', '', '1f204ed8-844b-64c9-8002-45484b948905', '81a0a602-9448-12a2-d232-a491479fe3bd', 0, '~__pregel_pull, __start__', 'messages', '\x0120a53501009891c799a44d6f7265b06166746572206c6f6e670500b464db57c95f60543c7aa6e499f1c540'),
	('reading', '', '1f204ed8-844b-64c9-8002-45484b948905', '81a0a602-9448-12a2-d232-a491479fe3bd', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('reading', '', '1f204ed8-844c-6931-8003-e0e19b84b2db', '6d4671d8-5059-c1fb-b2c9-39e038ba5b5e', 0, '~__pregel_pull, reason', 'messages', '\x01608e07b50800a28e2d2480a939a6ce84cc9f4286ebc15fb6b1a2cb5023bbdb7ea7cd80a592929292e8b5c9a4ac23b8d6b1d6ae04d1cf449084247fa6b25f42e9b10c22611892a49606c5791a8354b49283829e014330e3ffffffffffddddddddddbbbbbbbbbb99999999997777777777555555555533333333331111111111efeeeeeeeebd7935f18cc39492080cc10c8731858a18e8c020a5584469894c2969a138a931b544e630266086a90649062961c914946cf1142c004424043c28046ea831e0410a6ad41ad690931458c612882058e017d4ffffcc7636576a01312c5771a501a4982645b6d2c147eefcbc39f26ad4d9a87361671c6dad5946ac2f6b31540d280b514eeac52a1a0de5ea7af0834acc6951a4f33777fd28226b'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', '1f204ed8-8478-6027-bfff-62121e3b121d', '4ad504b4-a76b-b035-2c13-b56f4686db3e', 0, '~__pregel_pull, __start__', 'messages', '\x0120b07d0100c891c7a4b3636c65726b20646f20206c656e64ac7061757365640600bf64db74c91f50555e2bcc85664a9e195f0c04'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', '1f204ed8-8478-6027-bfff-62121e3b121d', '4ad504b4-a76b-b035-2c13-b56f4686db3e', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', '1f204ed8-8479-6600-8000-9cbf7fc4c44d', 'ef3ffadb-a60a-efe8-cf4e-69bff5c2e7e3', 0, '~__pregel_pull, reason', 'messages', '\x016061002d0400340591c801543b636c65726b646f20206c656e64227d7da468656164a26964d9203434346538386663626532336537383634346432303537663836353963623935aaa5a4617267ada26964a93739303533383364310f00cd2d4ea0b8742f3087010e281befe2cec27607d36aae78ed3809f8f089b90d24405e81285d21339b2b28c7370401'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', '1f204ed8-8479-6600-8000-9cbf7fc4c44d', 'ef3ffadb-a60a-efe8-cf4e-69bff5c2e7e3', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01206ad501002402c75fa5636c65726ba4617267ad646f20206c656e64a26964a937393035333833643107000c4a8781693958f0d10b06dec450c408c0f10d41'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-848b-6349-bfff-aa350b9ebe54', 'e0cdd232-b420-49db-df2a-d0e36c1ba35a', 0, '~__pregel_pull, __start__', 'messages', '\x0120c5250200d40291c7b9ad646f20206c656e642630373733643536343637623737393833653561396564613133303232613837630600a126db4f4b5680a7f29a602e3253f2ccf86220'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-848b-6349-bfff-aa350b9ebe54', 'e0cdd232-b420-49db-df2a-d0e36c1ba35a', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-848c-64c9-8000-148b4996cb82', 'c5e8c5b3-4e6c-0066-b35e-ed896f2c196f', 0, '~__pregel_pull, reason', 'messages', '\x01608800850400840591c8017b487d7d0a6ca5636c65726ba26964d9203662303533633064353061626264363636383862316664386139363465343732aa92a5a46172677380a26964a9393939623533343135a46c656e646132656338666365341200052f4e00fa816a6b5443f85b3a6c4c93d5025fc615bb000bc2e0c9601c25a1ba8c5da4e4c92b0d23d3025d215f9b2b88c6370001'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-848c-64c9-8000-148b4996cb82', 'c5e8c5b3-4e6c-0066-b35e-ed896f2c196f', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205415010088c749a580a26964a93939396235333431350500f044ab3869c006e18a1187231182'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-848c-64c9-8000-148b4996cb82', 'c5e8c5b3-4e6c-0066-b35e-ed896f2c196f', 2, '~__pregel_pull, reason', '__pregel_tasks', '\x012053250100a8c748a46c656e6480a26964a96132656338666365340400ef44ab70a2d562c4e1488420'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-8497-6342-8001-814183d3ea8a', 'b5a02f6a-e503-aafa-1ed6-4fc268dd6d80', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120eefd0200240491c7e2a131a5a26964d92961643235656263362d3530313433363734386565343835353565646632646431643064356430306234ac5f6964a939393962353334313508005691cd3f5bd162334d38c8104cc91810543c381ae499f1c540'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-8497-6342-8001-814183d3ea8a', 'b5a02f6a-e503-aafa-1ed6-4fc268dd6d80', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', '', '1f204ed8-8485-68b9-8001-23dd813fc0d4', '246e0956-5175-5a91-2e11-91056981e2cd', -3, '~__pregel_push, 0000000000, 0000000000', '__interrupt__', '\x0120d0350500140891c7c402a9496e7465727275707483a582af615f7391826c656e6480ae7265766965775f636f6e666967739182ab6c656e64b1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374a26964d9203836653737616134303032383930613765383663663932313335303963663831af736368656d61c00b001b51162c4b6f3d8a065ae5c23e21b23d3146a49cd70cd0462d15d2189934be0108'),
	('0413e771-99e7-4383-9d72-c70d86075426', '', '1f204ed8-8547-6c7e-bfff-e2dbf4ceda93', '33c06ca3-44a2-a74c-25e2-485cd00a61a5', 0, '~__pregel_pull, __start__', 'messages', '\x0120b3950100e091c7a7b5636c65726b20646f20207368656c7665ad637261736865640600c2649b79c95f7055de28cc85664a9e195f0c04'),
	('0413e771-99e7-4383-9d72-c70d86075426', '', '1f204ed8-8547-6c7e-bfff-e2dbf4ceda93', '33c06ca3-44a2-a74c-25e2-485cd00a61a5', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('0413e771-99e7-4383-9d72-c70d86075426', '', '1f204ed8-8548-6aba-8000-00b8bd8b09b8', '999fe981-9f7d-5d99-a78a-bc3fdbaba491', 0, '~__pregel_pull, reason', 'messages', '\x016065003d0400540591c801583d636c65726b646f20207368656c7665227d7da468656164a26964d9203562653762623135383438316161393736383534326664393139373163646635aaa5a4617267afa26964a96332326139343365340f00ed2d4e20b9744f309d090e281feff26791edca8a5d750561cb4980864fcc6d2001f20a44e90a99d95c4139be2108'),
	('0413e771-99e7-4383-9d72-c70d86075426', '', '1f204ed8-8548-6aba-8000-00b8bd8b09b8', '999fe981-9f7d-5d99-a78a-bc3fdbaba491', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01206ce501004402c761a5636c65726ba4617267af646f20207368656c7665a26964a96332326139343365340700104ab381692458f0d10b06dec450c408c0f10d41'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-8555-66d8-bfff-7e395444acad', 'e5034267-0ad3-e0af-e6ae-8055bc3a65a6', 0, '~__pregel_pull, __start__', 'messages', '\x0120c7350200f40291c7bbaf646f20207368656c76652634656539373933323266373938633637343639356561623861646331666464300600b126db6f4b5680a8f286602e3253f2ccf86220'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-8555-66d8-bfff-7e395444acad', 'e5034267-0ad3-e0af-e6ae-8055bc3a65a6', 1, '~__pregel_pull, __start__', 'branch:to:reason', '\x6e756c6c3a'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-855c-6fcd-8001-1af2cd8dbdd5', '624bdd05-9b45-e3fb-1b4d-0a2a5f4f8992', 0, '~__pregel_push, 0000000000, 0000000000', 'messages', '\x0120eefd0200240491c7e2a131a5a26964d92961643235656263362d3462313933323064303737633934316535353135633030656266653738343736ac5f6964a937613961613936643108005691cd3f5bd162334d38c8104cc91810543c381ae499f1c540'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-855c-6fcd-8001-1af2cd8dbdd5', '624bdd05-9b45-e3fb-1b4d-0a2a5f4f8992', 1, '~__pregel_push, 0000000000, 0000000000', 'branch:to:reason', '\x6e756c6c3a'),
	('edaa9765-1f55-4ddc-98b3-a6e9c78e7e4e', 'clerk:246e0956-5175-5a91-2e11-91056981e2cd', '1f204ed8-8497-6342-8001-814183d3ea8a', '6c203fcb-a579-652f-d32d-f8ad8a7be4f3', -3, '~__pregel_push, 0000000001, 0000000000', '__interrupt__', '\x0120d0350500140891c7c402a9496e7465727275707483a582af615f7391826c656e6480ae7265766965775f636f6e666967739182ab6c656e64b1616c6c6f7765645f6465636993a7617070726f7665a465646974a672656a656374a26964d9203836653737616134303032383930613765383663663932313335303963663831af736368656d61c00b001b51162c4b6f3d8a065ae5c23e21b23d3146a49cd70cd0462d15d2189934be0108'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-8556-6145-8000-9e4112fbf962', '14adb8e9-8daa-8a93-84d2-d935b0fa52e5', 0, '~__pregel_pull, reason', 'messages', '\x01608c00850400940591c8017f4a7d7d0a7368656c7665a5636c65726ba26964d9203063343236623435666362626633656338343631663830313962633066316564aa92a5a46172677380a26964a9376139616139366431a63631333938383034391200252f4e00fa49dd6032e3a21ac2e0d2a1639ab416f872aed8255810264f06435273414a9ebcd230322dd015f2b5b982687c0310'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-8556-6145-8000-9e4112fbf962', '14adb8e9-8daa-8a93-84d2-d935b0fa52e5', 1, '~__pregel_pull, reason', '__pregel_tasks', '\x01205415010088c749a580a26964a93761396161393664310500f044ab3869c006e18a1187231182'),
	('0413e771-99e7-4383-9d72-c70d86075426', 'clerk:d91aa259-86de-bd00-1c2f-4b4e549aeb16', '1f204ed8-8556-6145-8000-9e4112fbf962', '14adb8e9-8daa-8a93-84d2-d935b0fa52e5', 2, '~__pregel_pull, reason', '__pregel_tasks', '\x0120552d0100b0c74aa67368656c7680a26964a93631333938383034390400f14457e3c450c488c3910841');
INSERT INTO public.procrastinate_events VALUES
	(11, 6, 'deferred', '2026-12-31 07:41:04.283317+00'),
	(12, 6, 'started', '2026-12-31 07:41:04.285563+00');
INSERT INTO public.procrastinate_jobs VALUES
	(6, 'app', 'oxygraph.run', 0, '0413e771-99e7-4383-9d72-c70d86075426', 'crashed', '{}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-31 07:41:03.58774+00');
INSERT INTO public.store VALUES
	('readers', '7', '{"fines": 0}', '2026-12-31 07:41:04.281413+00', '2026-12-31 07:41:04.281413+00', NULL, NULL);
INSERT INTO public.store_migrations VALUES
	(0),
	(1),
	(2),
	(3);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 12, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 6, true);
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
