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
BEGIN
    PERFORM procrastinate_defer_jobs_v1(ARRAY[
        ROW(NEW.worker, 'oxygraph.run', 0, NEW.thread_id, NEW.run_id, '{}', NULL)
    ]::procrastinate_job_to_defer_v1[]);
    PERFORM pg_notify('oxygraph_runs', 'queued ' || NEW.worker);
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
CREATE TABLE public.checkpoint_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea
);
CREATE TABLE public.checkpoint_migrations (
    v integer NOT NULL
);
CREATE TABLE public.checkpoint_writes (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    task_path text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    type text,
    checkpoint jsonb NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL
);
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
INSERT INTO public.checkpoint_blobs VALUES
	('visit', '', '__start__', '00000000000000000000000000000001.0.05866337151826306', 'msgpack', '\x81a86d6573736167657391c79e0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74ae636c65726b20646f20636f756e74b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ab66697273742d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', '', '__pregel_tasks', '00000000000000000000000000000003.0.08085047283156443', 'msgpack', '\x91c7680193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279a8646f20636f756e74a26964b763616c6c5f643530613231386637663565313666635f30a474797065a9746f6f6c5f63616c6c'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '__start__', '00000000000000000000000000000001.0.0973334863416796', 'msgpack', '\x81a86d6573736167657391c7b40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a8646f20636f756e74b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92636663133383464356132326239333966303531663666616234333536613266612d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '__pregel_tasks', '00000000000000000000000000000003.0.19175197754879303', 'msgpack', '\x91c7570193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964b763616c6c5f646136323839663764396233633030395f30a474797065a9746f6f6c5f63616c6c'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '__pregel_tasks', '00000000000000000000000000000004.0.2825303138645955', 'msgpack', '\x90'),
	('visit', '', '__pregel_tasks', '00000000000000000000000000000004.0.06615974661263402', 'msgpack', '\x90'),
	('turn/first', '', 'kept', '00000000000000000000000000000003.0.603645720716311', 'msgpack', '\x82aa67726f75705f6461746181a5636f756e7401a66d656d6f727981aa686561640a636c65726b919282a4726f6c65a475736572a7636f6e74656e74a8646f20636f756e7482a4726f6c65a9617373697374616e74a7636f6e74656e74a131'),
	('visit', '', '__start__', '00000000000000000000000000000006.0.6830177205512628', 'msgpack', '\x81a86d6573736167657391c7c40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d932526561640a0a5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745db16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac7365636f6e642d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('turn/second', '', 'kept', '00000000000000000000000000000003.0.3090952325497661', 'msgpack', '\x82aa67726f75705f6461746181a5636f756e7401a66d656d6f727981aa686561640a636c65726b919282a4726f6c65a475736572a7636f6e74656e74a8646f20636f756e7482a4726f6c65a9617373697374616e74a7636f6e74656e74a131'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '__start__', '00000000000000000000000000000001.0.5732195239622336', 'msgpack', '\x81a86d6573736167657391c7a40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b3636c65726b20646f20636f756e74206c656e64b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac7061757365642d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '__pregel_tasks', '00000000000000000000000000000003.0.1290547763507628', 'msgpack', '\x91c76d0193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279ad646f20636f756e74206c656e64a26964b763616c6c5f343434653838666362653233653738365f30a474797065a9746f6f6c5f63616c6c'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '__start__', '00000000000000000000000000000001.0.15449808640507268', 'msgpack', '\x81a86d6573736167657391c7b90594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74ad646f20636f756e74206c656e64b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92630373733643536343637623737393833653561396564613133303232613837632d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '__pregel_tasks', '00000000000000000000000000000003.0.5319918266464502', 'msgpack', '\x92c7570193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964b763616c6c5f366230353363306435306162626436365f30a474797065a9746f6f6c5f63616c6cc7560193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a46c656e64a46172677380a26964b763616c6c5f366230353363306435306162626436365f31a474797065a9746f6f6c5f63616c6c'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', '__start__', '00000000000000000000000000000001.0.5545684785929164', 'msgpack', '\x81a86d6573736167657391c7a70594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b5636c65726b20646f20636f756e74207368656c7665b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ad637261736865642d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', '__pregel_tasks', '00000000000000000000000000000003.0.11863426822692968', 'msgpack', '\x91c76f0193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279af646f20636f756e74207368656c7665a26964b763616c6c5f356265376262313538343831616139375f30a474797065a9746f6f6c5f63616c6c'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '__start__', '00000000000000000000000000000001.0.16742689606588956', 'msgpack', '\x81a86d6573736167657391c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74af646f20636f756e74207368656c7665b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92634656539373933323266373938633637343639356561623861646331666464302d7175657279b36d6f64656c5f76616c69646174655f6a736f6e'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '__pregel_tasks', '00000000000000000000000000000003.0.8501377222272628', 'msgpack', '\x92c7570193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964b763616c6c5f306334323662343566636262663365635f30a474797065a9746f6f6c5f63616c6cc7580193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a67368656c7665a46172677380a26964b763616c6c5f306334323662343566636262663365635f31a474797065a9746f6f6c5f63616c6c');
INSERT INTO public.checkpoint_migrations VALUES
	(0),
	(1),
	(2),
	(3),
	(4),
	(5),
	(6),
	(7),
	(8),
	(9);
INSERT INTO public.checkpoint_writes VALUES
	('visit', '', '1f201667-ff08-61bb-bfff-9ad34453364b', '590dc6d9-3991-80a0-3626-c11a75b3a15d', 0, 'messages', 'msgpack', '\x91c79e0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74ae636c65726b20646f20636f756e74b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ab66697273742d7175657279b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__'),
	('visit', '', '1f201667-ff08-61bb-bfff-9ad34453364b', '590dc6d9-3991-80a0-3626-c11a75b3a15d', 1, 'branch:to:reason', 'null', '\x', '~__pregel_pull, __start__'),
	('visit', '', '1f201667-ff0a-6c05-8000-2be195d2a981', '8c86b1cc-dc0c-9283-78cc-a6f33dd85477', 0, 'messages', 'msgpack', '\x91c801580594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d9367b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a468656164a26964d9206435306132313866376635653136666363386436386135653166306531393834aa746f6f6c5f63616c6c739184a46e616d65a5636c65726ba46172677381a57175657279a8646f20636f756e74a26964b763616c6c5f643530613231386637663565313666635f30a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, reason'),
	('visit', '', '1f201667-ff0a-6c05-8000-2be195d2a981', '8c86b1cc-dc0c-9283-78cc-a6f33dd85477', 1, '__pregel_tasks', 'msgpack', '\xc7680193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279a8646f20636f756e74a26964b763616c6c5f643530613231386637663565313666635f30a474797065a9746f6f6c5f63616c6c', '~__pregel_pull, reason'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-013c-6065-bfff-27e7cdbe4453', 'c101db5e-0f76-4980-3bc6-e56482cc9dd3', 0, 'messages', 'msgpack', '\x91c7b40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a8646f20636f756e74b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92636663133383464356132326239333966303531663666616234333536613266612d7175657279b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-013c-6065-bfff-27e7cdbe4453', 'c101db5e-0f76-4980-3bc6-e56482cc9dd3', 1, 'branch:to:reason', 'null', '\x', '~__pregel_pull, __start__'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-013e-66aa-8000-d8302f75530b', 'e571a889-0af9-82ab-ec65-0d7a9253fc3e', 0, 'messages', 'msgpack', '\x91c801380594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d9247b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a5636c65726ba26964d9206461363238396637643962336330303934323033313765323630613137343738aa746f6f6c5f63616c6c739184a46e616d65a5636f756e74a46172677380a26964b763616c6c5f646136323839663764396233633030395f30a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, reason'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-013e-66aa-8000-d8302f75530b', 'e571a889-0af9-82ab-ec65-0d7a9253fc3e', 1, '__pregel_tasks', 'msgpack', '\xc7570193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964b763616c6c5f646136323839663764396233633030395f30a474797065a9746f6f6c5f63616c6c', '~__pregel_pull, reason'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-0151-65f5-8001-b3b222106bb2', '957d28ef-641f-eeb8-99dc-268b581ab4b7', 0, 'messages', 'msgpack', '\x91c7ee0594bc6c616e67636861696e5f636f72652e6d657373616765732e746f6f6cab546f6f6c4d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a4746f6f6ca46e616d65a5636f756e74a26964d9276c635f39613533313865612d393037362d346466342d623538302d303130646638343432623864ac746f6f6c5f63616c6c5f6964b763616c6c5f646136323839663764396233633030395f30a86172746966616374c0a6737461747573a773756363657373b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_push, 0000000000, 0000000000'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-0151-65f5-8001-b3b222106bb2', '957d28ef-641f-eeb8-99dc-268b581ab4b7', 1, 'branch:to:reason', 'null', '\x', '~__pregel_push, 0000000000, 0000000000'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-0168-68dc-8002-b395f6b079c7', '1595ae01-ec4d-8725-acab-951145818b08', 0, 'messages', 'msgpack', '\x91c7e20594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746181a874726163655f6964a56669727374a474797065a26169a46e616d65a5636c65726ba26964d9203635343732383435346261633465316339653161323537383237386664323537aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, reason'),
	('visit', '', '1f201668-00f8-6e18-8001-2bc747548487', 'b88c78bd-329f-a610-c795-e2d4f6176367', 0, 'messages', 'msgpack', '\x91c7ee0594bc6c616e67636861696e5f636f72652e6d657373616765732e746f6f6cab546f6f6c4d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a4746f6f6ca46e616d65a5636c65726ba26964d9276c635f39316131393037612d386535302d343563632d386335372d333533313761373634386639ac746f6f6c5f63616c6c5f6964b763616c6c5f643530613231386637663565313666635f30a86172746966616374c0a6737461747573a773756363657373b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_push, 0000000000, 0000000000'),
	('visit', '', '1f201668-00f8-6e18-8001-2bc747548487', 'b88c78bd-329f-a610-c795-e2d4f6176367', 1, 'branch:to:reason', 'null', '\x', '~__pregel_push, 0000000000, 0000000000'),
	('visit', '', '1f201668-018e-6942-8002-f55b82d177ae', '1a4efe41-ce19-e0aa-40d2-3fd55adae964', 0, 'messages', 'msgpack', '\x91c7e10594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746181a874726163655f6964a56669727374a474797065a26169a46e616d65a468656164a26964d9206332346362303132633863366161393634643037656339633935396337626231aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, reason'),
	('visit', '', '1f201668-0274-6442-8004-55e39f44bdfd', '15e094db-60c9-30c7-0dc2-5f029736af5c', 0, 'messages', 'msgpack', '\x91c7c40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d932526561640a0a5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745db16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac7365636f6e642d7175657279b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__'),
	('visit', '', '1f201668-0274-6442-8004-55e39f44bdfd', '15e094db-60c9-30c7-0dc2-5f029736af5c', 1, 'branch:to:reason', 'null', '\x', '~__pregel_pull, __start__'),
	('visit', '', '1f201668-0276-6016-8005-81b87be3ff8b', '30f53084-561a-5dc7-eaf5-acbc14966b5a', 0, 'messages', 'msgpack', '\x91c801bc0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9da596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561640a0a5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d0a0a3c66696c65206e616d653d2275706c6f61643a306335346436656131613462633362652f6c6973742e747874223e0a54776f2061746c617365730a3c2f66696c653eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746181a874726163655f6964a67365636f6e64a474797065a26169a46e616d65a468656164a26964d9203436613535636130343736343135383137383633653964386430613834396666aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, reason'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '1f201668-0353-69f1-bfff-064fcdd417db', '05618b60-6beb-f957-e901-0a6b1e4b9089', 0, 'messages', 'msgpack', '\x91c7a40594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b3636c65726b20646f20636f756e74206c656e64b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ac7061757365642d7175657279b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '1f201668-0353-69f1-bfff-064fcdd417db', '05618b60-6beb-f957-e901-0a6b1e4b9089', 1, 'branch:to:reason', 'null', '\x', '~__pregel_pull, __start__'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '1f201668-0355-6655-8000-fa7582e65f92', '4becf42c-ed8d-9eba-dbe0-cb0e0fd6f722', 0, 'messages', 'msgpack', '\x91c801620594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d93b7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a468656164a26964d9203434346538386663626532336537383634346432303537663836353963623935aa746f6f6c5f63616c6c739184a46e616d65a5636c65726ba46172677381a57175657279ad646f20636f756e74206c656e64a26964b763616c6c5f343434653838666362653233653738365f30a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, reason'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '1f201668-0355-6655-8000-fa7582e65f92', '4becf42c-ed8d-9eba-dbe0-cb0e0fd6f722', 1, '__pregel_tasks', 'msgpack', '\xc76d0193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279ad646f20636f756e74206c656e64a26964b763616c6c5f343434653838666362653233653738365f30a474797065a9746f6f6c5f63616c6c', '~__pregel_pull, reason'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-0384-621b-bfff-a3a95b694d51', '92f4cf91-e310-9121-42d1-94d1a1c222fa', 0, 'messages', 'msgpack', '\x91c7b90594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74ad646f20636f756e74206c656e64b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92630373733643536343637623737393833653561396564613133303232613837632d7175657279b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-0384-621b-bfff-a3a95b694d51', '92f4cf91-e310-9121-42d1-94d1a1c222fa', 1, 'branch:to:reason', 'null', '\x', '~__pregel_pull, __start__'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-0385-6dce-8000-c0d9bdc656e8', '3120a9b0-e1f1-484a-acc0-2cbe889e80ca', 0, 'messages', 'msgpack', '\x91c801970594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d9487b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a226c656e64222c22617267756d656e7473223a7b7d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a5636c65726ba26964d9203662303533633064353061626264363636383862316664386139363465343732aa746f6f6c5f63616c6c739284a46e616d65a5636f756e74a46172677380a26964b763616c6c5f366230353363306435306162626436365f30a474797065a9746f6f6c5f63616c6c84a46e616d65a46c656e64a46172677380a26964b763616c6c5f366230353363306435306162626436365f31a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, reason'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-0385-6dce-8000-c0d9bdc656e8', '3120a9b0-e1f1-484a-acc0-2cbe889e80ca', 1, '__pregel_tasks', 'msgpack', '\xc7570193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964b763616c6c5f366230353363306435306162626436365f30a474797065a9746f6f6c5f63616c6c', '~__pregel_pull, reason'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-0385-6dce-8000-c0d9bdc656e8', '3120a9b0-e1f1-484a-acc0-2cbe889e80ca', 2, '__pregel_tasks', 'msgpack', '\xc7560193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a46c656e64a46172677380a26964b763616c6c5f366230353363306435306162626436365f31a474797065a9746f6f6c5f63616c6c', '~__pregel_pull, reason'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-039c-673b-8001-4657161539f2', '53eaf671-80ae-4d6d-8cfc-beea13d73b49', -3, '__interrupt__', 'msgpack', '\x91c7c40293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756582af616374696f6e5f72657175657374739182a46e616d65a46c656e64a46172677380ae7265766965775f636f6e666967739182ab616374696f6e5f6e616d65a46c656e64b1616c6c6f7765645f6465636973696f6e7393a7617070726f7665a465646974a672656a656374a26964d9206532373332643635383439386636376261376132353936383461613463623534af726573706f6e73655f736368656d61c0', '~__pregel_push, 0000000001, 0000000000'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-039c-673b-8001-4657161539f2', '98e429af-4d6e-c958-97ce-a2c0ec3d28d9', 0, 'messages', 'msgpack', '\x91c7ee0594bc6c616e67636861696e5f636f72652e6d657373616765732e746f6f6cab546f6f6c4d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a4746f6f6ca46e616d65a5636f756e74a26964d9276c635f62333664326562652d626437352d343937362d386565652d643262363962366336633063ac746f6f6c5f63616c6c5f6964b763616c6c5f366230353363306435306162626436365f30a86172746966616374c0a6737461747573a773756363657373b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_push, 0000000000, 0000000000'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-039c-673b-8001-4657161539f2', '98e429af-4d6e-c958-97ce-a2c0ec3d28d9', 1, 'branch:to:reason', 'null', '\x', '~__pregel_push, 0000000000, 0000000000'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '1f201668-036a-653f-8001-857e9067908e', '293675ac-7e43-b706-bcfc-cadbb4f04c3f', -3, '__interrupt__', 'msgpack', '\x91c7c40293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756582af616374696f6e5f72657175657374739182a46e616d65a46c656e64a46172677380ae7265766965775f636f6e666967739182ab616374696f6e5f6e616d65a46c656e64b1616c6c6f7765645f6465636973696f6e7393a7617070726f7665a465646974a672656a656374a26964d9206532373332643635383439386636376261376132353936383461613463623534af726573706f6e73655f736368656d61c0', '~__pregel_push, 0000000000, 0000000000'),
	('turn/paused', '', '1f201668-033e-6003-8000-9ab20d275e03', '888a0ecf-6b8e-c2f7-6acf-78f6d9170f88', -3, '__interrupt__', 'msgpack', '\x91c7c40293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756582af616374696f6e5f72657175657374739182a46e616d65a46c656e64a46172677380ae7265766965775f636f6e666967739182ab616374696f6e5f6e616d65a46c656e64b1616c6c6f7765645f6465636973696f6e7393a7617070726f7665a465646974a672656a656374a26964d9206532373332643635383439386636376261376132353936383461613463623534af726573706f6e73655f736368656d61c0', '~__pregel_pull, call'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-058f-6997-bfff-58eca7dbcd93', '5fac4383-1580-dadd-e664-d04fea558df6', 0, 'messages', 'msgpack', '\x91c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74af646f20636f756e74207368656c7665b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92634656539373933323266373938633637343639356561623861646331666464302d7175657279b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-058f-6997-bfff-58eca7dbcd93', '5fac4383-1580-dadd-e664-d04fea558df6', 1, 'branch:to:reason', 'null', '\x', '~__pregel_pull, __start__'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', '1f201668-056a-610f-bfff-f276d8642959', '22eea54a-de99-5d4a-b09f-5d6f1c5ea98a', 0, 'messages', 'msgpack', '\x91c7a70594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b5636c65726b20646f20636f756e74207368656c7665b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964ad637261736865642d7175657279b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', '1f201668-056a-610f-bfff-f276d8642959', '22eea54a-de99-5d4a-b09f-5d6f1c5ea98a', 1, 'branch:to:reason', 'null', '\x', '~__pregel_pull, __start__'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', '1f201668-056b-6a6e-8000-da0453fa70e4', '413f70ba-520c-773b-1521-4caa9376bb2f', 0, 'messages', 'msgpack', '\x91c801660594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d93d7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a468656164a26964d9203562653762623135383438316161393736383534326664393139373163646635aa746f6f6c5f63616c6c739184a46e616d65a5636c65726ba46172677381a57175657279af646f20636f756e74207368656c7665a26964b763616c6c5f356265376262313538343831616139375f30a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, reason'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', '1f201668-056b-6a6e-8000-da0453fa70e4', '413f70ba-520c-773b-1521-4caa9376bb2f', 1, '__pregel_tasks', 'msgpack', '\xc76f0193af6c616e6767726170682e7479706573a453656e6492a5636c65726b84a46e616d65a5636c65726ba46172677381a57175657279af646f20636f756e74207368656c7665a26964b763616c6c5f356265376262313538343831616139375f30a474797065a9746f6f6c5f63616c6c', '~__pregel_pull, reason'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-0591-6279-8000-970a3e6eedc2', '14bacb55-3549-4a0d-69ae-5712584cb036', 0, 'messages', 'msgpack', '\x91c8019b0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a0b16164646974696f6e616c5f6b776172677381a3726177d94a7b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a227368656c7665222c22617267756d656e7473223a7b7d7db1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65a5636c65726ba26964d9203063343236623435666362626633656338343631663830313962633066316564aa746f6f6c5f63616c6c739284a46e616d65a5636f756e74a46172677380a26964b763616c6c5f306334323662343566636262663365635f30a474797065a9746f6f6c5f63616c6c84a46e616d65a67368656c7665a46172677380a26964b763616c6c5f306334323662343566636262663365635f31a474797065a9746f6f6c5f63616c6cb2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, reason'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-0591-6279-8000-970a3e6eedc2', '14bacb55-3549-4a0d-69ae-5712584cb036', 1, '__pregel_tasks', 'msgpack', '\xc7570193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a5636f756e74a46172677380a26964b763616c6c5f306334323662343566636262663365635f30a474797065a9746f6f6c5f63616c6c', '~__pregel_pull, reason'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-0591-6279-8000-970a3e6eedc2', '14bacb55-3549-4a0d-69ae-5712584cb036', 2, '__pregel_tasks', 'msgpack', '\xc7580193af6c616e6767726170682e7479706573a453656e6492a361637484a46e616d65a67368656c7665a46172677380a26964b763616c6c5f306334323662343566636262663365635f31a474797065a9746f6f6c5f63616c6c', '~__pregel_pull, reason'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-05a2-6e64-8001-ee9d543fcf08', '9eebdb12-e7fa-7d3c-0ab8-4d22449a35b7', 0, 'messages', 'msgpack', '\x91c7ee0594bc6c616e67636861696e5f636f72652e6d657373616765732e746f6f6cab546f6f6c4d65737361676589a7636f6e74656e74a131b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a4746f6f6ca46e616d65a5636f756e74a26964d9276c635f34643931663536622d333535642d343731352d383066652d396231616463336663653761ac746f6f6c5f63616c6c5f6964b763616c6c5f306334323662343566636262663365635f30a86172746966616374c0a6737461747573a773756363657373b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_push, 0000000000, 0000000000'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-05a2-6e64-8001-ee9d543fcf08', '9eebdb12-e7fa-7d3c-0ab8-4d22449a35b7', 1, 'branch:to:reason', 'null', '\x', '~__pregel_push, 0000000000, 0000000000');
INSERT INTO public.checkpoints VALUES
	('visit', '', '1f201667-ff08-61bb-bfff-9ad34453364b', NULL, NULL, '{"v": 4, "id": "1f201667-ff08-61bb-bfff-9ad34453364b", "ts": "2026-12-26T19:56:54.666658+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.05866337151826306"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "first", "source": "input", "parents": {}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [0, 1]}}'),
	('visit', '', '1f201667-ff0a-6c05-8000-2be195d2a981', '1f201667-ff08-61bb-bfff-9ad34453364b', NULL, '{"v": 4, "id": "1f201667-ff0a-6c05-8000-2be195d2a981", "ts": "2026-12-26T19:56:54.667755+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.05866337151826306"}}, "channel_values": {"branch:to:reason": null}, "channel_versions": {"messages": "00000000000000000000000000000002.0.2922795187918038", "__start__": "00000000000000000000000000000002.0.2922795187918038", "branch:to:reason": "00000000000000000000000000000002.0.2922795187918038"}, "updated_channels": ["branch:to:reason", "messages"]}', '{"step": 0, "run_id": "first", "source": "loop", "parents": {}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [1, 2]}}'),
	('visit', '', '1f201668-00f8-6e18-8001-2bc747548487', '1f201667-ff0a-6c05-8000-2be195d2a981', NULL, '{"v": 4, "id": "1f201668-00f8-6e18-8001-2bc747548487", "ts": "2026-12-26T19:56:54.870121+00:00", "versions_seen": {"reason": {"branch:to:reason": "00000000000000000000000000000002.0.2922795187918038"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.05866337151826306"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000003.0.08085047283156443", "__start__": "00000000000000000000000000000002.0.2922795187918038", "__pregel_tasks": "00000000000000000000000000000003.0.08085047283156443", "branch:to:reason": "00000000000000000000000000000003.0.08085047283156443"}, "updated_channels": ["__pregel_tasks", "messages"]}', '{"step": 1, "run_id": "first", "source": "loop", "parents": {}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [2, 3]}}'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-013c-6065-bfff-27e7cdbe4453', NULL, NULL, '{"v": 4, "id": "1f201668-013c-6065-bfff-27e7cdbe4453", "ts": "2026-12-26T19:56:54.897656+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.0973334863416796"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "first", "source": "input", "parents": {"": "1f201668-00f8-6e18-8001-2bc747548487"}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [0, 1]}}'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-013e-66aa-8000-d8302f75530b', '1f201668-013c-6065-bfff-27e7cdbe4453', NULL, '{"v": 4, "id": "1f201668-013e-66aa-8000-d8302f75530b", "ts": "2026-12-26T19:56:54.898636+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.0973334863416796"}}, "channel_values": {"branch:to:reason": null}, "channel_versions": {"messages": "00000000000000000000000000000002.0.34957153049578693", "__start__": "00000000000000000000000000000002.0.34957153049578693", "branch:to:reason": "00000000000000000000000000000002.0.34957153049578693"}, "updated_channels": ["branch:to:reason", "messages"]}', '{"step": 0, "run_id": "first", "source": "loop", "parents": {"": "1f201668-00f8-6e18-8001-2bc747548487"}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [1, 2]}}'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-0151-65f5-8001-b3b222106bb2', '1f201668-013e-66aa-8000-d8302f75530b', NULL, '{"v": 4, "id": "1f201668-0151-65f5-8001-b3b222106bb2", "ts": "2026-12-26T19:56:54.906395+00:00", "versions_seen": {"reason": {"branch:to:reason": "00000000000000000000000000000002.0.34957153049578693"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.0973334863416796"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000003.0.19175197754879303", "__start__": "00000000000000000000000000000002.0.34957153049578693", "__pregel_tasks": "00000000000000000000000000000003.0.19175197754879303", "branch:to:reason": "00000000000000000000000000000003.0.19175197754879303"}, "updated_channels": ["__pregel_tasks", "messages"]}', '{"step": 1, "run_id": "first", "source": "loop", "parents": {"": "1f201668-00f8-6e18-8001-2bc747548487"}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [2, 3]}}'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-0168-68dc-8002-b395f6b079c7', '1f201668-0151-65f5-8001-b3b222106bb2', NULL, '{"v": 4, "id": "1f201668-0168-68dc-8002-b395f6b079c7", "ts": "2026-12-26T19:56:54.915890+00:00", "versions_seen": {"act": {}, "reason": {"branch:to:reason": "00000000000000000000000000000002.0.34957153049578693"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.0973334863416796"}}, "channel_values": {"branch:to:reason": null}, "channel_versions": {"messages": "00000000000000000000000000000004.0.2825303138645955", "__start__": "00000000000000000000000000000002.0.34957153049578693", "__pregel_tasks": "00000000000000000000000000000004.0.2825303138645955", "branch:to:reason": "00000000000000000000000000000004.0.2825303138645955"}, "updated_channels": ["branch:to:reason", "messages"]}', '{"step": 2, "run_id": "first", "source": "loop", "parents": {"": "1f201668-00f8-6e18-8001-2bc747548487"}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [3, 4]}}'),
	('visit', 'clerk:b88c78bd-329f-a610-c795-e2d4f6176367', '1f201668-017d-6b55-8003-8d748b8a1036', '1f201668-0168-68dc-8002-b395f6b079c7', NULL, '{"v": 4, "id": "1f201668-017d-6b55-8003-8d748b8a1036", "ts": "2026-12-26T19:56:54.924553+00:00", "versions_seen": {"act": {}, "reason": {"branch:to:reason": "00000000000000000000000000000004.0.2825303138645955"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.0973334863416796"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000005.0.28982782321417455", "__start__": "00000000000000000000000000000002.0.34957153049578693", "__pregel_tasks": "00000000000000000000000000000004.0.2825303138645955", "branch:to:reason": "00000000000000000000000000000005.0.28982782321417455"}, "updated_channels": ["messages"]}', '{"step": 3, "run_id": "first", "source": "loop", "parents": {"": "1f201668-00f8-6e18-8001-2bc747548487"}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [4, 5]}}'),
	('visit', '', '1f201668-018e-6942-8002-f55b82d177ae', '1f201668-00f8-6e18-8001-2bc747548487', NULL, '{"v": 4, "id": "1f201668-018e-6942-8002-f55b82d177ae", "ts": "2026-12-26T19:56:54.931465+00:00", "versions_seen": {"clerk": {}, "reason": {"branch:to:reason": "00000000000000000000000000000002.0.2922795187918038"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.05866337151826306"}}, "channel_values": {"branch:to:reason": null}, "channel_versions": {"messages": "00000000000000000000000000000004.0.06615974661263402", "__start__": "00000000000000000000000000000002.0.2922795187918038", "__pregel_tasks": "00000000000000000000000000000004.0.06615974661263402", "branch:to:reason": "00000000000000000000000000000004.0.06615974661263402"}, "updated_channels": ["branch:to:reason", "messages"]}', '{"step": 2, "run_id": "first", "source": "loop", "parents": {}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [3, 4]}}'),
	('visit', '', '1f201668-019e-6cd1-8003-daecc090843a', '1f201668-018e-6942-8002-f55b82d177ae', NULL, '{"v": 4, "id": "1f201668-019e-6cd1-8003-daecc090843a", "ts": "2026-12-26T19:56:54.938108+00:00", "versions_seen": {"clerk": {}, "reason": {"branch:to:reason": "00000000000000000000000000000004.0.06615974661263402"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.05866337151826306"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000005.0.0468550711322645", "__start__": "00000000000000000000000000000002.0.2922795187918038", "__pregel_tasks": "00000000000000000000000000000004.0.06615974661263402", "branch:to:reason": "00000000000000000000000000000005.0.0468550711322645"}, "updated_channels": ["messages"]}', '{"step": 3, "run_id": "first", "source": "loop", "parents": {}, "trace_id": "first", "counters_since_delta_snapshot": {"messages": [4, 5]}}'),
	('visit', '', '1f201668-02a4-6951-8006-7f2c632e0340', '1f201668-0276-6016-8005-81b87be3ff8b', NULL, '{"v": 4, "id": "1f201668-02a4-6951-8006-7f2c632e0340", "ts": "2026-12-26T19:56:55.045330+00:00", "versions_seen": {"clerk": {}, "reason": {"branch:to:reason": "00000000000000000000000000000007.0.8236408304107585"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000006.0.6830177205512628"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000008.0.3978548687981518", "__start__": "00000000000000000000000000000007.0.8236408304107585", "__pregel_tasks": "00000000000000000000000000000004.0.06615974661263402", "branch:to:reason": "00000000000000000000000000000008.0.3978548687981518"}, "updated_channels": ["messages"]}', '{"step": 6, "run_id": "second", "source": "loop", "parents": {}, "trace_id": "second", "counters_since_delta_snapshot": {"messages": [6, 8]}}'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-0384-621b-bfff-a3a95b694d51', NULL, NULL, '{"v": 4, "id": "1f201668-0384-621b-bfff-a3a95b694d51", "ts": "2026-12-26T19:56:55.136905+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.15449808640507268"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "paused", "source": "input", "parents": {"": "1f201668-036a-653f-8001-857e9067908e"}, "trace_id": "paused", "counters_since_delta_snapshot": {"messages": [0, 1]}}'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-0385-6dce-8000-c0d9bdc656e8', '1f201668-0384-621b-bfff-a3a95b694d51', NULL, '{"v": 4, "id": "1f201668-0385-6dce-8000-c0d9bdc656e8", "ts": "2026-12-26T19:56:55.137617+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.15449808640507268"}}, "channel_values": {"branch:to:reason": null}, "channel_versions": {"messages": "00000000000000000000000000000002.0.7872875908892846", "__start__": "00000000000000000000000000000002.0.7872875908892846", "branch:to:reason": "00000000000000000000000000000002.0.7872875908892846"}, "updated_channels": ["branch:to:reason", "messages"]}', '{"step": 0, "run_id": "paused", "source": "loop", "parents": {"": "1f201668-036a-653f-8001-857e9067908e"}, "trace_id": "paused", "counters_since_delta_snapshot": {"messages": [1, 2]}}'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', '1f201668-056a-610f-bfff-f276d8642959', NULL, NULL, '{"v": 4, "id": "1f201668-056a-610f-bfff-f276d8642959", "ts": "2026-12-26T19:56:55.335951+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.5545684785929164"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "crashed", "source": "input", "parents": {}, "trace_id": "crashed", "counters_since_delta_snapshot": {"messages": [0, 1]}}'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', '1f201668-056b-6a6e-8000-da0453fa70e4', '1f201668-056a-610f-bfff-f276d8642959', NULL, '{"v": 4, "id": "1f201668-056b-6a6e-8000-da0453fa70e4", "ts": "2026-12-26T19:56:55.336597+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5545684785929164"}}, "channel_values": {"branch:to:reason": null}, "channel_versions": {"messages": "00000000000000000000000000000002.0.23655893541347361", "__start__": "00000000000000000000000000000002.0.23655893541347361", "branch:to:reason": "00000000000000000000000000000002.0.23655893541347361"}, "updated_channels": ["branch:to:reason", "messages"]}', '{"step": 0, "run_id": "crashed", "source": "loop", "parents": {}, "trace_id": "crashed", "counters_since_delta_snapshot": {"messages": [1, 2]}}'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', '1f201668-057a-6982-8001-ae6cd93afc07', '1f201668-056b-6a6e-8000-da0453fa70e4', NULL, '{"v": 4, "id": "1f201668-057a-6982-8001-ae6cd93afc07", "ts": "2026-12-26T19:56:55.342710+00:00", "versions_seen": {"reason": {"branch:to:reason": "00000000000000000000000000000002.0.23655893541347361"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5545684785929164"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000003.0.11863426822692968", "__start__": "00000000000000000000000000000002.0.23655893541347361", "__pregel_tasks": "00000000000000000000000000000003.0.11863426822692968", "branch:to:reason": "00000000000000000000000000000003.0.11863426822692968"}, "updated_channels": ["__pregel_tasks", "messages"]}', '{"step": 1, "run_id": "crashed", "source": "loop", "parents": {}, "trace_id": "crashed", "counters_since_delta_snapshot": {"messages": [2, 3]}}'),
	('turn/first', '', '1f201668-01b9-6bec-8001-a9d9355f2916', NULL, NULL, '{"v": 4, "id": "1f201668-01b9-6bec-8001-a9d9355f2916", "ts": "2026-12-26T19:56:54.949337+00:00", "versions_seen": {"call": {"branch:to:call": "00000000000000000000000000000002.0.4607240261967246"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.6987771232933979"}}, "channel_values": {}, "channel_versions": {"kept": "00000000000000000000000000000003.0.603645720716311", "__start__": "00000000000000000000000000000002.0.4607240261967246", "branch:to:call": "00000000000000000000000000000003.0.603645720716311"}, "updated_channels": ["kept"]}', '{"step": 1, "source": "loop", "parents": {}}'),
	('visit', '', '1f201668-0274-6442-8004-55e39f44bdfd', '1f201668-019e-6cd1-8003-daecc090843a', NULL, '{"v": 4, "id": "1f201668-0274-6442-8004-55e39f44bdfd", "ts": "2026-12-26T19:56:55.025508+00:00", "versions_seen": {"clerk": {}, "reason": {"branch:to:reason": "00000000000000000000000000000004.0.06615974661263402"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.05866337151826306"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000005.0.0468550711322645", "__start__": "00000000000000000000000000000006.0.6830177205512628", "__pregel_tasks": "00000000000000000000000000000004.0.06615974661263402", "branch:to:reason": "00000000000000000000000000000005.0.0468550711322645"}, "updated_channels": ["__start__"]}', '{"step": 4, "run_id": "second", "source": "input", "parents": {}, "trace_id": "second", "counters_since_delta_snapshot": {"messages": [4, 6]}}'),
	('visit', '', '1f201668-0276-6016-8005-81b87be3ff8b', '1f201668-0274-6442-8004-55e39f44bdfd', NULL, '{"v": 4, "id": "1f201668-0276-6016-8005-81b87be3ff8b", "ts": "2026-12-26T19:56:55.026263+00:00", "versions_seen": {"clerk": {}, "reason": {"branch:to:reason": "00000000000000000000000000000004.0.06615974661263402"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000006.0.6830177205512628"}}, "channel_values": {"branch:to:reason": null}, "channel_versions": {"messages": "00000000000000000000000000000007.0.8236408304107585", "__start__": "00000000000000000000000000000007.0.8236408304107585", "__pregel_tasks": "00000000000000000000000000000004.0.06615974661263402", "branch:to:reason": "00000000000000000000000000000007.0.8236408304107585"}, "updated_channels": ["branch:to:reason", "messages"]}', '{"step": 5, "run_id": "second", "source": "loop", "parents": {}, "trace_id": "second", "counters_since_delta_snapshot": {"messages": [5, 7]}}'),
	('turn/second', '', '1f201668-02b7-6df9-8001-b59215f7e59d', NULL, NULL, '{"v": 4, "id": "1f201668-02b7-6df9-8001-b59215f7e59d", "ts": "2026-12-26T19:56:55.053479+00:00", "versions_seen": {"call": {"branch:to:call": "00000000000000000000000000000002.0.962067269985433"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.41511172900450566"}}, "channel_values": {}, "channel_versions": {"kept": "00000000000000000000000000000003.0.3090952325497661", "__start__": "00000000000000000000000000000002.0.962067269985433", "branch:to:call": "00000000000000000000000000000003.0.3090952325497661"}, "updated_channels": ["kept"]}', '{"step": 1, "source": "loop", "parents": {}}'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '1f201668-0353-69f1-bfff-064fcdd417db', NULL, NULL, '{"v": 4, "id": "1f201668-0353-69f1-bfff-064fcdd417db", "ts": "2026-12-26T19:56:55.117039+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.5732195239622336"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "paused", "source": "input", "parents": {}, "trace_id": "paused", "counters_since_delta_snapshot": {"messages": [0, 1]}}'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '1f201668-0355-6655-8000-fa7582e65f92', '1f201668-0353-69f1-bfff-064fcdd417db', NULL, '{"v": 4, "id": "1f201668-0355-6655-8000-fa7582e65f92", "ts": "2026-12-26T19:56:55.117765+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5732195239622336"}}, "channel_values": {"branch:to:reason": null}, "channel_versions": {"messages": "00000000000000000000000000000002.0.38164166257787113", "__start__": "00000000000000000000000000000002.0.38164166257787113", "branch:to:reason": "00000000000000000000000000000002.0.38164166257787113"}, "updated_channels": ["branch:to:reason", "messages"]}', '{"step": 0, "run_id": "paused", "source": "loop", "parents": {}, "trace_id": "paused", "counters_since_delta_snapshot": {"messages": [1, 2]}}'),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', '1f201668-036a-653f-8001-857e9067908e', '1f201668-0355-6655-8000-fa7582e65f92', NULL, '{"v": 4, "id": "1f201668-036a-653f-8001-857e9067908e", "ts": "2026-12-26T19:56:55.126329+00:00", "versions_seen": {"reason": {"branch:to:reason": "00000000000000000000000000000002.0.38164166257787113"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5732195239622336"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000003.0.1290547763507628", "__start__": "00000000000000000000000000000002.0.38164166257787113", "__pregel_tasks": "00000000000000000000000000000003.0.1290547763507628", "branch:to:reason": "00000000000000000000000000000003.0.1290547763507628"}, "updated_channels": ["__pregel_tasks", "messages"]}', '{"step": 1, "run_id": "paused", "source": "loop", "parents": {}, "trace_id": "paused", "counters_since_delta_snapshot": {"messages": [2, 3]}}'),
	('0f002755-f7da-484f-978d-fc34e776a22f', 'clerk:293675ac-7e43-b706-bcfc-cadbb4f04c3f', '1f201668-039c-673b-8001-4657161539f2', '1f201668-0385-6dce-8000-c0d9bdc656e8', NULL, '{"v": 4, "id": "1f201668-039c-673b-8001-4657161539f2", "ts": "2026-12-26T19:56:55.146850+00:00", "versions_seen": {"reason": {"branch:to:reason": "00000000000000000000000000000002.0.7872875908892846"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.15449808640507268"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000003.0.5319918266464502", "__start__": "00000000000000000000000000000002.0.7872875908892846", "__pregel_tasks": "00000000000000000000000000000003.0.5319918266464502", "branch:to:reason": "00000000000000000000000000000003.0.5319918266464502"}, "updated_channels": ["__pregel_tasks", "messages"]}', '{"step": 1, "run_id": "paused", "source": "loop", "parents": {"": "1f201668-036a-653f-8001-857e9067908e"}, "trace_id": "paused", "counters_since_delta_snapshot": {"messages": [2, 3]}}'),
	('turn/paused', '', '1f201668-033e-6003-8000-9ab20d275e03', NULL, NULL, '{"v": 4, "id": "1f201668-033e-6003-8000-9ab20d275e03", "ts": "2026-12-26T19:56:55.162000+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.4150272840242675"}}, "channel_values": {"kept": null, "branch:to:call": null}, "channel_versions": {"kept": "00000000000000000000000000000002.0.994465844404423", "__start__": "00000000000000000000000000000002.0.994465844404423", "branch:to:call": "00000000000000000000000000000002.0.994465844404423"}, "updated_channels": ["branch:to:call", "kept"]}', '{"step": 0, "source": "loop", "parents": {}}'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-058f-6997-bfff-58eca7dbcd93', NULL, NULL, '{"v": 4, "id": "1f201668-058f-6997-bfff-58eca7dbcd93", "ts": "2026-12-26T19:56:55.351325+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.16742689606588956"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "crashed", "source": "input", "parents": {"": "1f201668-057a-6982-8001-ae6cd93afc07"}, "trace_id": "crashed", "counters_since_delta_snapshot": {"messages": [0, 1]}}'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-0591-6279-8000-970a3e6eedc2', '1f201668-058f-6997-bfff-58eca7dbcd93', NULL, '{"v": 4, "id": "1f201668-0591-6279-8000-970a3e6eedc2", "ts": "2026-12-26T19:56:55.351959+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.16742689606588956"}}, "channel_values": {"branch:to:reason": null}, "channel_versions": {"messages": "00000000000000000000000000000002.0.07903793603680753", "__start__": "00000000000000000000000000000002.0.07903793603680753", "branch:to:reason": "00000000000000000000000000000002.0.07903793603680753"}, "updated_channels": ["branch:to:reason", "messages"]}', '{"step": 0, "run_id": "crashed", "source": "loop", "parents": {"": "1f201668-057a-6982-8001-ae6cd93afc07"}, "trace_id": "crashed", "counters_since_delta_snapshot": {"messages": [1, 2]}}'),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', 'clerk:885aa2bb-0020-76e2-7528-41b270df46e9', '1f201668-05a2-6e64-8001-ee9d543fcf08', '1f201668-0591-6279-8000-970a3e6eedc2', NULL, '{"v": 4, "id": "1f201668-05a2-6e64-8001-ee9d543fcf08", "ts": "2026-12-26T19:56:55.359220+00:00", "versions_seen": {"reason": {"branch:to:reason": "00000000000000000000000000000002.0.07903793603680753"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.16742689606588956"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000003.0.8501377222272628", "__start__": "00000000000000000000000000000002.0.07903793603680753", "__pregel_tasks": "00000000000000000000000000000003.0.8501377222272628", "branch:to:reason": "00000000000000000000000000000003.0.8501377222272628"}, "updated_channels": ["__pregel_tasks", "messages"]}', '{"step": 1, "run_id": "crashed", "source": "loop", "parents": {"": "1f201668-057a-6982-8001-ae6cd93afc07"}, "trace_id": "crashed", "counters_since_delta_snapshot": {"messages": [2, 3]}}');
INSERT INTO public.oxy_calls VALUES
	('d50a218f7f5e16fcc8d68a5e1f0e1984', 'first', '1b98905f5f61be5be7ea464cc8fb6f89', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798315014.6775777, 1798315014.6791975, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e546865736520746f6f6c732061726520617420796f757220646973706f73616c3a5c6e5c6e546f6f6c3a20636c65726b5c6e4465736372697074696f6e3a20576f726b7320746865206465736b2e5c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b5c2271756572795c223a7b5c226465736372697074696f6e5c223a5c22546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f2069745c227d7d2c5c2272657175697265645c223a5b5c2271756572795c225d7d5c6e5c6e546f20757365206120746f6f6c2c207265706c7920776974682074686973204a534f4e20616e64206e6f7468696e6720656c73652c207468656e207761697420666f722074686520726573756c743a5c6e5c6e6060606a736f6e5c6e7b5c227468696e6b5c223a205c2277687920746869732063616c6c2068656c70735c222c205c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c2773206e616d655c222c205c22617267756d656e74735c223a207b5c226e616d655c223a205c2276616c75655c227d7d5c6e6060605c6e5c6e43616c6c73207468617420646f206e6f7420646570656e64206f6e2065616368206f74686572206d61792062652073656e7420746f6765746865722c2061732061204a534f4e206c6973742e5c6e557365206f6e6c792074686520746f6f6c732061626f76652c20616e64206e65766572207772697465206120746f6f6c277320726573756c7420796f757273656c662e5c6e5768656e20796f752063616e20616e737765722c206f72206e65656420736f6d657468696e672066726f6d2074686520757365722c207265706c7920696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e745c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3137392c226f75747075745f746f6b656e73223a31342c22746f74616c5f746f6b656e73223a3139337d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9367b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccb3ad6f75747075745f746f6b656e730eac746f74616c5f746f6b656e73ccc1ad66696e6973685f726561736f6ea473746f70', NULL),
	('da6289f7d9b3c009420317e260a17478', 'first', 'e849434277410095bd4b37357482b3a1', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798315014.9001307, 1798315014.9010825, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e546865736520746f6f6c732061726520617420796f757220646973706f73616c3a5c6e5c6e546f6f6c3a20636f756e745c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b7d2c5c226164646974696f6e616c50726f706572746965735c223a66616c73657d5c6e5c6e546f6f6c3a206c656e645c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b7d2c5c226164646974696f6e616c50726f706572746965735c223a66616c73657d5c6e5c6e546f6f6c3a207368656c76655c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b7d2c5c226164646974696f6e616c50726f706572746965735c223a66616c73657d5c6e5c6e546f20757365206120746f6f6c2c207265706c7920776974682074686973204a534f4e20616e64206e6f7468696e6720656c73652c207468656e207761697420666f722074686520726573756c743a5c6e5c6e6060606a736f6e5c6e7b5c227468696e6b5c223a205c2277687920746869732063616c6c2068656c70735c222c205c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c2773206e616d655c222c205c22617267756d656e74735c223a207b5c226e616d655c223a205c2276616c75655c227d7d5c6e6060605c6e5c6e43616c6c73207468617420646f206e6f7420646570656e64206f6e2065616368206f74686572206d61792062652073656e7420746f6765746865722c2061732061204a534f4e206c6973742e5c6e557365206f6e6c792074686520746f6f6c732061626f76652c20616e64206e65766572207772697465206120746f6f6c277320726573756c7420796f757273656c662e5c6e5768656e20796f752063616e20616e737765722c206f72206e65656420736f6d657468696e672066726f6d2074686520757365722c207265706c7920696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3230392c226f75747075745f746f6b656e73223a31302c22746f74616c5f746f6b656e73223a3231397d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9247b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccd1ad6f75747075745f746f6b656e730aac746f74616c5f746f6b656e73ccdbad66696e6973685f726561736f6ea473746f70', NULL),
	('d24e58e599dbc05744b00249097afa3d', 'first', 'ad25ebc624dee4aa53789b035fc38e85', '6f1384d5a22b939f051f6fab4356a2fa', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798315014.907499, 1798315014.9089797, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', '\x6d73677061636b3a81a667636f756e74c4096d73677061636b3a01'),
	('654728454bac4e1c9e1a2578278fd257', 'first', 'a3de2f71bbf7cb0e2f67a761cea1ecc8', '6f1384d5a22b939f051f6fab4356a2fa', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798315014.9169385, 1798315014.9174926, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22546f6f6c205b636f756e745d20657865637574696f6e20726573756c743a2031227d5d7d2c2262617365223a226538343934333432373734313030393562643462333733353734383262336131222c22736861726564223a7b226d65737361676573223a327d7d', '\x7b226f7574707574223a2231222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3232362c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3232377d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726182a5757361676583ac696e7075745f746f6b656e73cce2ad6f75747075745f746f6b656e7301ac746f74616c5f746f6b656e73cce3ad66696e6973685f726561736f6ea473746f70', NULL),
	('0d5dd5c01d77d0a7c23236f6f45184f1', 'second', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798315015.0133808, 1798315015.0472138, '\x7b22617267756d656e7473223a7b227175657279223a22526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d222c226174746163686d656e7473223a5b2275706c6f61643a306335346436656131613462633362652f6c6973742e747874225d7d7d', '\x7b226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a306335346436656131613462633362652f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9da596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561640a0a5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d0a0a3c66696c65206e616d653d2275706c6f61643a306335346436656131613462633362652f6c6973742e747874223e0a54776f2061746c617365730a3c2f66696c653ea5657874726180', NULL),
	('6f1384d5a22b939f051f6fab4356a2fa', 'first', '6be9ae2b45221316e2426910bb1e8b13', '20b70cf9efafd877a0b9d5c0b5529692', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 3, 1798315014.8769016, 1798315014.925856, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7d', '\x7b226f7574707574223a2231222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', '\x6d73677061636b3a81a667636f756e74c4096d73677061636b3a01'),
	('c24cb012c8c6aa964d07ec9c959c7bb1', 'first', '26916afeecc1a4fe6b6f7fa6f95052e0', '20b70cf9efafd877a0b9d5c0b5529692', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798315014.932603, 1798315014.9331686, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e745c227d7d227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22546f6f6c205b636c65726b5d20657865637574696f6e20726573756c743a2031227d5d7d2c2262617365223a223162393839303566356636316265356265376561343634636338666236663839222c22736861726564223a7b226d65737361676573223a327d7d', '\x7b226f7574707574223a2231222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3230312c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3230327d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726182a5757361676583ac696e7075745f746f6b656e73ccc9ad6f75747075745f746f6b656e7301ac746f74616c5f746f6b656e73cccaad66696e6973685f726561736f6ea473746f70', NULL),
	('20b70cf9efafd877a0b9d5c0b5529692', 'first', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 3, 1798315014.651007, 1798315014.9394362, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74227d7d', '\x7b226f7574707574223a2231222c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726180', '\x6d73677061636b3a81a667636f756e74c4096d73677061636b3a01'),
	('46a55ca0476415817863e9d8d0a849ff', 'second', '1b98905f5f61be5be7ea464cc8fb6f89', '0d5dd5c01d77d0a7c23236f6f45184f1', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798315015.0281584, 1798315015.0401335, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e546865736520746f6f6c732061726520617420796f757220646973706f73616c3a5c6e5c6e546f6f6c3a20636c65726b5c6e4465736372697074696f6e3a20576f726b7320746865206465736b2e5c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b5c2271756572795c223a7b5c226465736372697074696f6e5c223a5c22546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f2069745c227d7d2c5c2272657175697265645c223a5b5c2271756572795c225d7d5c6e5c6e546f20757365206120746f6f6c2c207265706c7920776974682074686973204a534f4e20616e64206e6f7468696e6720656c73652c207468656e207761697420666f722074686520726573756c743a5c6e5c6e6060606a736f6e5c6e7b5c227468696e6b5c223a205c2277687920746869732063616c6c2068656c70735c222c205c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c2773206e616d655c222c205c22617267756d656e74735c223a207b5c226e616d655c223a205c2276616c75655c227d7d5c6e6060605c6e5c6e43616c6c73207468617420646f206e6f7420646570656e64206f6e2065616368206f74686572206d61792062652073656e7420746f6765746865722c2061732061204a534f4e206c6973742e5c6e557365206f6e6c792074686520746f6f6c732061626f76652c20616e64206e65766572207772697465206120746f6f6c277320726573756c7420796f757273656c662e5c6e5768656e20796f752063616e20616e737765722c206f72206e65656420736f6d657468696e672066726f6d2074686520757365722c207265706c7920696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74227d2c7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a2231227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d227d5d7d7d', '\x7b226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a306335346436656131613462633362652f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3230392c226f75747075745f746f6b656e73223a35352c22746f74616c5f746f6b656e73223a3236347d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9da596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561640a0a5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d0a0a3c66696c65206e616d653d2275706c6f61643a306335346436656131613462633362652f6c6973742e747874223e0a54776f2061746c617365730a3c2f66696c653ea5657874726182a5757361676583ac696e7075745f746f6b656e73ccd1ad6f75747075745f746f6b656e7337ac746f74616c5f746f6b656e73cd0108ad66696e6973685f726561736f6ea473746f70', NULL),
	('6b053c0d50abbd66688b1fd8a964e472', 'paused', 'e849434277410095bd4b37357482b3a1', '0773d56467b77983e5a9eda13022a87c', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798315015.1388767, 1798315015.139829, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e546865736520746f6f6c732061726520617420796f757220646973706f73616c3a5c6e5c6e546f6f6c3a20636f756e745c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b7d2c5c226164646974696f6e616c50726f706572746965735c223a66616c73657d5c6e5c6e546f6f6c3a206c656e645c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b7d2c5c226164646974696f6e616c50726f706572746965735c223a66616c73657d5c6e5c6e546f6f6c3a207368656c76655c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b7d2c5c226164646974696f6e616c50726f706572746965735c223a66616c73657d5c6e5c6e546f20757365206120746f6f6c2c207265706c7920776974682074686973204a534f4e20616e64206e6f7468696e6720656c73652c207468656e207761697420666f722074686520726573756c743a5c6e5c6e6060606a736f6e5c6e7b5c227468696e6b5c223a205c2277687920746869732063616c6c2068656c70735c222c205c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c2773206e616d655c222c205c22617267756d656e74735c223a207b5c226e616d655c223a205c2276616c75655c227d7d5c6e6060605c6e5c6e43616c6c73207468617420646f206e6f7420646570656e64206f6e2065616368206f74686572206d61792062652073656e7420746f6765746865722c2061732061204a534f4e206c6973742e5c6e557365206f6e6c792074686520746f6f6c732061626f76652c20616e64206e65766572207772697465206120746f6f6c277320726573756c7420796f757273656c662e5c6e5768656e20796f752063616e20616e737765722c206f72206e65656420736f6d657468696e672066726f6d2074686520757365722c207265706c7920696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74206c656e64227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c226c656e645c222c5c22617267756d656e74735c223a7b7d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3231312c226f75747075745f746f6b656e73223a31392c22746f74616c5f746f6b656e73223a3233307d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d9487b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a226c656e64222c22617267756d656e7473223a7b7d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccd3ad6f75747075745f746f6b656e7313ac746f74616c5f746f6b656e73cce6ad66696e6973685f726561736f6ea473746f70', NULL),
	('0773d56467b77983e5a9eda13022a87c', 'paused', '6be9ae2b45221316e2426910bb1e8b13', 'c16ec863ca3b97cf32092a6637fd27b1', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 5, 1798315015.1273305, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7d', NULL, NULL, NULL),
	('c16ec863ca3b97cf32092a6637fd27b1', 'paused', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 5, 1798315015.1090524, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74206c656e64227d7d', NULL, NULL, NULL),
	('5be7bb158481aa9768542fd91971cdf5', 'crashed', '1b98905f5f61be5be7ea464cc8fb6f89', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798315015.3375206, 1798315015.338302, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a2242652071756965742e5c6e5c6e546865736520746f6f6c732061726520617420796f757220646973706f73616c3a5c6e5c6e546f6f6c3a20636c65726b5c6e4465736372697074696f6e3a20576f726b7320746865206465736b2e5c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b5c2271756572795c223a7b5c226465736372697074696f6e5c223a5c22546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f2069745c227d7d2c5c2272657175697265645c223a5b5c2271756572795c225d7d5c6e5c6e546f20757365206120746f6f6c2c207265706c7920776974682074686973204a534f4e20616e64206e6f7468696e6720656c73652c207468656e207761697420666f722074686520726573756c743a5c6e5c6e6060606a736f6e5c6e7b5c227468696e6b5c223a205c2277687920746869732063616c6c2068656c70735c222c205c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c2773206e616d655c222c205c22617267756d656e74735c223a207b5c226e616d655c223a205c2276616c75655c227d7d5c6e6060605c6e5c6e43616c6c73207468617420646f206e6f7420646570656e64206f6e2065616368206f74686572206d61792062652073656e7420746f6765746865722c2061732061204a534f4e206c6973742e5c6e557365206f6e6c792074686520746f6f6c732061626f76652c20616e64206e65766572207772697465206120746f6f6c277320726573756c7420796f757273656c662e5c6e5768656e20796f752063616e20616e737765722c206f72206e65656420736f6d657468696e672066726f6d2074686520757365722c207265706c7920696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74207368656c7665227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74207368656c76655c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3136342c226f75747075745f746f6b656e73223a31362c22746f74616c5f746f6b656e73223a3138307d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d93d7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73cca4ad6f75747075745f746f6b656e7310ac746f74616c5f746f6b656e73ccb4ad66696e6973685f726561736f6ea473746f70', NULL),
	('4b19320d077c941e5515c00ebfe78476', 'crashed', 'ad25ebc624dee4aa53789b035fc38e85', '4ee979322f798c674695eab8adc1fdd0', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798315015.360834, 1798315015.3614938, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', '\x6d73677061636b3a81a667636f756e74c4096d73677061636b3a01'),
	('6e427b64eaa373cca813c3fd2c90c7e7', 'crashed', '82045a5232c30d4d835b8fc5e6bce65a', '4ee979322f798c674695eab8adc1fdd0', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c227368656c7665225d', 1, 2, 1798315015.3617036, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('444e88fcbe23e78644d2057f8659cb95', 'paused', '1b98905f5f61be5be7ea464cc8fb6f89', 'c16ec863ca3b97cf32092a6637fd27b1', 'llm', '\x5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d', 1, 3, 1798315015.1187806, 1798315015.1197705, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e546865736520746f6f6c732061726520617420796f757220646973706f73616c3a5c6e5c6e546f6f6c3a20636c65726b5c6e4465736372697074696f6e3a20576f726b7320746865206465736b2e5c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b5c2271756572795c223a7b5c226465736372697074696f6e5c223a5c22546865207461736b2c207769746820616c6c2074686174206973206e656564656420746f20646f2069745c227d7d2c5c2272657175697265645c223a5b5c2271756572795c225d7d5c6e5c6e546f20757365206120746f6f6c2c207265706c7920776974682074686973204a534f4e20616e64206e6f7468696e6720656c73652c207468656e207761697420666f722074686520726573756c743a5c6e5c6e6060606a736f6e5c6e7b5c227468696e6b5c223a205c2277687920746869732063616c6c2068656c70735c222c205c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c2773206e616d655c222c205c22617267756d656e74735c223a207b5c226e616d655c223a205c2276616c75655c227d7d5c6e6060605c6e5c6e43616c6c73207468617420646f206e6f7420646570656e64206f6e2065616368206f74686572206d61792062652073656e7420746f6765746865722c2061732061204a534f4e206c6973742e5c6e557365206f6e6c792074686520746f6f6c732061626f76652c20616e64206e65766572207772697465206120746f6f6c277320726573756c7420796f757273656c662e5c6e5768656e20796f752063616e20616e737765722c206f72206e65656420736f6d657468696e672066726f6d2074686520757365722c207265706c7920696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74206c656e64227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74206c656e645c227d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3138302c226f75747075745f746f6b656e73223a31352c22746f74616c5f746f6b656e73223a3139357d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d93b7b22746f6f6c5f6e616d65223a22636c65726b222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccb4ad6f75747075745f746f6b656e730fac746f74616c5f746f6b656e73ccc3ad66696e6973685f726561736f6ea473746f70', NULL),
	('501436748ee48555edf2dd1d0d5d00b4', 'paused', 'ad25ebc624dee4aa53789b035fc38e85', '0773d56467b77983e5a9eda13022a87c', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d', 1, 3, 1798315015.1488676, 1798315015.149713, '\x7b22617267756d656e7473223a7b7d7d', '\x7b226f7574707574223a312c226578747261223a7b7d7d', '\x6d73677061636b3a83a5737461746503a66f757470757401a5657874726180', '\x6d73677061636b3a81a667636f756e74c4096d73677061636b3a01'),
	('f80c7ed3f0c02ee67d2d03a55d069428', 'paused', 'bf06b116b0f9dc5b6f17ea563e9944e9', '0773d56467b77983e5a9eda13022a87c', 'tool', '\x5b2275736572222c2268656164222c22636c65726b222c226c656e64225d', 1, 5, 1798315015.149952, NULL, '\x7b22617267756d656e7473223a7b7d7d', NULL, NULL, NULL),
	('4cbfc117a1c49d2b92fb42b7ea073e6b', 'crashed', 'root', '', 'agent', '\x5b2275736572222c2268656164225d', 1, 2, 1798315015.330017, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74207368656c7665227d7d', NULL, NULL, NULL),
	('4ee979322f798c674695eab8adc1fdd0', 'crashed', '6be9ae2b45221316e2426910bb1e8b13', '4cbfc117a1c49d2b92fb42b7ea073e6b', 'agent', '\x5b2275736572222c2268656164222c22636c65726b225d', 1, 2, 1798315015.343649, NULL, '\x7b22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7d', NULL, NULL, NULL),
	('0c426b45fcbbf3ec8461f8019bc0f1ed', 'crashed', 'e849434277410095bd4b37357482b3a1', '4ee979322f798c674695eab8adc1fdd0', 'llm', '\x5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d', 1, 3, 1798315015.3528237, 1798315015.3535528, '\x7b22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2273797374656d222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e5c6e5c6e546865736520746f6f6c732061726520617420796f757220646973706f73616c3a5c6e5c6e546f6f6c3a20636f756e745c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b7d2c5c226164646974696f6e616c50726f706572746965735c223a66616c73657d5c6e5c6e546f6f6c3a206c656e645c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b7d2c5c226164646974696f6e616c50726f706572746965735c223a66616c73657d5c6e5c6e546f6f6c3a207368656c76655c6e4465736372697074696f6e3a205c6e417267756d656e74733a207b5c22747970655c223a5c226f626a6563745c222c5c2270726f706572746965735c223a7b7d2c5c226164646974696f6e616c50726f706572746965735c223a66616c73657d5c6e5c6e546f20757365206120746f6f6c2c207265706c7920776974682074686973204a534f4e20616e64206e6f7468696e6720656c73652c207468656e207761697420666f722074686520726573756c743a5c6e5c6e6060606a736f6e5c6e7b5c227468696e6b5c223a205c2277687920746869732063616c6c2068656c70735c222c205c22746f6f6c5f6e616d655c223a205c2274686520746f6f6c2773206e616d655c222c205c22617267756d656e74735c223a207b5c226e616d655c223a205c2276616c75655c227d7d5c6e6060605c6e5c6e43616c6c73207468617420646f206e6f7420646570656e64206f6e2065616368206f74686572206d61792062652073656e7420746f6765746865722c2061732061204a534f4e206c6973742e5c6e557365206f6e6c792074686520746f6f6c732061626f76652c20616e64206e65766572207772697465206120746f6f6c277320726573756c7420796f757273656c662e5c6e5768656e20796f752063616e20616e737765722c206f72206e65656420736f6d657468696e672066726f6d2074686520757365722c207265706c7920696e20706c61696e2070726f73652e227d2c7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74207368656c7665227d5d7d7d', '\x7b226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c227368656c76655c222c5c22617267756d656e74735c223a7b7d7d222c226578747261223a7b227573616765223a7b22696e7075745f746f6b656e73223a3231312c226f75747075745f746f6b656e73223a31392c22746f74616c5f746f6b656e73223a3233307d2c2266696e6973685f726561736f6e223a2273746f70227d7d', '\x6d73677061636b3a83a5737461746503a66f7574707574d94a7b22746f6f6c5f6e616d65223a22636f756e74222c22617267756d656e7473223a7b7d7d0a7b22746f6f6c5f6e616d65223a227368656c7665222c22617267756d656e7473223a7b7d7da5657874726182a5757361676583ac696e7075745f746f6b656e73ccd3ad6f75747075745f746f6b656e7313ac746f74616c5f746f6b656e73cce6ad66696e6973685f726561736f6ea473746f70', NULL);
INSERT INTO public.oxy_cluster VALUES
	('cba4a04b-2c91-46ef-a3f0-0feb3ccb215c');
INSERT INTO public.oxy_commits VALUES
	('be53cce6-0db3-4bf4-8f5e-a5846cb4cba4', 'f8224c64-8bd4-4df2-b827-dad5cdb87680', '2026-12-26 19:56:54.990118+00'),
	('7d2268e7-bfbe-47bd-8c5c-020177c13985', 'e4c17c9b-1440-4741-83e7-fc035e71d8e0', '2026-12-26 19:56:55.41873+00');
INSERT INTO public.oxy_documents VALUES
	('upload_data', '', '0c54d6ea1a4bc3be', NULL, 1798315014.5656316, '\x62797465733a54776f2061746c61736573'),
	('upload', '', '0c54d6ea1a4bc3be', NULL, 1798315014.5747812, '\x6d73677061636b3a88a26964b030633534643665613161346263336265a966696c655f6e616d65a86c6973742e747874a473697a650ba96d696d655f74797065aa746578742f706c61696ea869735f696d616765c2a474657874ab54776f2061746c61736573a669735f637574c2b0677565737365645f656e636f64696e67a0'),
	('global', 'app', 'last', NULL, 1798315014.956627, '\x62797465733a6d73677061636b3aa6e58c97e4baac'),
	('upload_use', '0c54d6ea1a4bc3be', 'visit', 'visit', 1798315014.99029, '\x6e756c6c3a'),
	('rating', '', 'first', 'visit', 1798315015.2141707, '\x6d73677061636b3a84a874726163655f6964a56669727374ab726174696e675f74797065a46c696b65a7636f6d6d656e74c0a867726f75705f6964a57669736974'),
	('prompt', 'app
head_prompt', '0000000002', NULL, 1798315015.221236, '\x6d73677061636b3a85a776657273696f6e02a7636f6e74656e74a942652071756965742ea763726561746564cb41dacc0701ce246faa637265617465645f6279c0ab636f64655f646967657374d94036366237623032613632633531363531313230666364626638353434303838383433656161653231366336393139363066363364363363656666366230346532'),
	('assistant', '', 'c55eba74-0d75-4d0a-bac6-62c1acd45599', NULL, 1798315015.286217, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92463353565626137342d306437352d346430612d626163362d363263316163643435353939a776657273696f6e01aa637265617465645f6174d920323032362d31322d32365431393a35363a35352e3238353935352b30303a3030aa757064617465645f6174d920323032362d31322d32365431393a35363a35352e3238353935352b30303a3030'),
	('assistant_version', '/c55eba74-0d75-4d0a-bac6-62c1acd45599', '1', NULL, 1798315015.289927, '\x6d73677061636b3a8aa867726170685f6964a5636c65726ba46e616d65ab6e69676874207368696674ab6465736372697074696f6ec0a6636f6e66696780a7636f6e7465787480a86d6574616461746180ac617373697374616e745f6964d92463353565626137342d306437352d346430612d626163362d363263316163643435353939a776657273696f6e01aa637265617465645f6174d920323032362d31322d32365431393a35363a35352e3238353935352b30303a3030aa757064617465645f6174d920323032362d31322d32365431393a35363a35352e3238353935352b30303a3030');
INSERT INTO public.oxy_events VALUES
	('first', 1, 'first', '\x31096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74227d7d7d'),
	('first', 3, 'first', '\x32096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226435306132313866376635653136666363386436386135653166306531393834222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74227d5d7d7d7d0a33096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a226435306132313866376635653136666363386436386135653166306531393834222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e745c227d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3137392c226f75747075745f746f6b656e73223a31342c22746f74616c5f746f6b656e73223a3139337d7d7d'),
	('first', 4, 'first', '\x34096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a22636c65726b222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74227d7d7d'),
	('first', 6, 'first', '\x35096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226461363238396637643962336330303934323033313765323630613137343738222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74227d5d7d7d7d0a36096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a226461363238396637643962336330303934323033313765323630613137343738222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3230392c226f75747075745f746f6b656e73223a31302c22746f74616c5f746f6b656e73223a3231397d7d7d'),
	('first', 8, 'first', '\x37096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226432346535386535393964626330353734346230303234393039376166613364222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b7d7d7d0a38096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a226432346535386535393964626330353734346230303234393039376166613364222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a312c227374617465223a22434f4d504c45544544227d7d'),
	('first', 12, 'first', '\x39096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223635343732383435346261633465316339653161323537383237386664323537222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22546f6f6c205b636f756e745d20657865637574696f6e20726573756c743a2031227d5d7d7d7d0a3130096d657373616765097b2274797065223a2273747265616d222c22636f6e74656e74223a7b2264656c7461223a2231222c226167656e74223a22636c65726b222c226e6f64655f6964223a223635343732383435346261633465316339653161323537383237386664323537222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661227d7d0a3131096d657373616765097b2274797065223a2273747265616d5f656e64222c22636f6e74656e74223a7b2264656c7461223a22222c226167656e74223a22636c65726b222c226e6f64655f6964223a223635343732383435346261633465316339653161323537383237386664323537222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661227d7d0a3132096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223635343732383435346261633465316339653161323537383237386664323537222c226661746865725f6e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a2231222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3232362c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3232377d7d7d'),
	('first', 13, 'first', '\x3133096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223666313338346435613232623933396630353166366661623433353661326661222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a22636c65726b222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a2231222c227374617465223a22434f4d504c45544544227d7d'),
	('first', 17, 'first', '\x3134096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226332346362303132633863366161393634643037656339633935396337626231222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22546f6f6c205b636c65726b5d20657865637574696f6e20726573756c743a2031227d5d7d7d7d0a3135096d657373616765097b2274797065223a2273747265616d222c22636f6e74656e74223a7b2264656c7461223a2231222c226167656e74223a2268656164222c226e6f64655f6964223a226332346362303132633863366161393634643037656339633935396337626231222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932227d7d0a3136096d657373616765097b2274797065223a2273747265616d5f656e64222c22636f6e74656e74223a7b2264656c7461223a22222c226167656e74223a2268656164222c226e6f64655f6964223a226332346362303132633863366161393634643037656339633935396337626231222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932227d7d0a3137096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a226332346362303132633863366161393634643037656339633935396337626231222c226661746865725f6e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a2231222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3230312c226f75747075745f746f6b656e73223a312c22746f74616c5f746f6b656e73223a3230327d7d7d'),
	('first', 18, 'first', '\x3138096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223230623730636639656661666438373761306239643563306235353239363932222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930222c2263757272656e745f74726163655f6964223a226669727374222c226f7574707574223a2231222c227374617465223a22434f4d504c45544544227d7d'),
	('first', 20, 'first', '\x3139096d657373616765097b2274797065223a22616e73776572222c22636f6e74656e74223a2231222c2263757272656e745f74726163655f6964223a226669727374222c227374617465223a22434f4d504c45544544222c22726571756573745f6964223a2262643533646434392d343138662d343932382d393665372d373834313939373339383930227d0a323009636c6f73650922646f6e6522'),
	('second', 1, 'second', '\x31096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2239306438323262632d316165612d346632372d626637322d303438386562376334663163222c2263757272656e745f74726163655f6964223a227365636f6e64222c22617267756d656e7473223a7b227175657279223a22526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d222c226174746163686d656e7473223a5b2275706c6f61643a306335346436656131613462633362652f6c6973742e747874225d7d7d7d'),
	('second', 2, 'second', '\x32096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2239306438323262632d316165612d346632372d626637322d303438386562376334663163222c2263757272656e745f74726163655f6964223a227365636f6e64222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d227d5d7d7d7d'),
	('second', 6, 'second', '\x33096d657373616765097b2274797065223a2273747265616d222c22636f6e74656e74223a7b2264656c7461223a22596f7520222c226167656e74223a2268656164222c226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631227d7d0a34096d657373616765097b2274797065223a2273747265616d222c22636f6e74656e74223a7b2264656c7461223a2261726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a306335346436656131613462633362652f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c226167656e74223a2268656164222c226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631227d7d0a35096d657373616765097b2274797065223a2273747265616d5f656e64222c22636f6e74656e74223a7b2264656c7461223a22222c226167656e74223a2268656164222c226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631227d7d0a36096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223436613535636130343736343135383137383633653964386430613834396666222c226661746865725f6e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2239306438323262632d316165612d346632372d626637322d303438386562376334663163222c2263757272656e745f74726163655f6964223a227365636f6e64222c226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a306335346436656131613462633362652f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3230392c226f75747075745f746f6b656e73223a35352c22746f74616c5f746f6b656e73223a3236347d7d7d'),
	('second', 9, 'second', '\x38096d657373616765097b2274797065223a22616e73776572222c22636f6e74656e74223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a306335346436656131613462633362652f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c2263757272656e745f74726163655f6964223a227365636f6e64222c227374617465223a22434f4d504c45544544222c22726571756573745f6964223a2239306438323262632d316165612d346632372d626637322d303438386562376334663163227d0a3909636c6f73650922646f6e6522'),
	('paused', 1, 'paused', '\x31096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226331366563383633636133623937636633323039326136363337666432376231222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74206c656e64227d7d7d'),
	('paused', 4, 'paused', '\x34096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c226661746865725f6e6f64655f6964223a226331366563383633636133623937636633323039326136363337666432376231222c2263616c6c6572223a2268656164222c2263616c6c6565223a22636c65726b222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b225d2c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74206c656e64227d7d7d'),
	('paused', 6, 'paused', '\x35096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223662303533633064353061626264363636383862316664386139363465343732222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74206c656e64227d5d7d7d7d0a36096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223662303533633064353061626264363636383862316664386139363465343732222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437222c2263757272656e745f74726163655f6964223a22706175736564222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c226c656e645c222c5c22617267756d656e74735c223a7b7d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3231312c226f75747075745f746f6b656e73223a31392c22746f74616c5f746f6b656e73223a3233307d7d7d'),
	('paused', 11, 'paused', '\x3130096d657373616765097b2274797065223a22696e74657272757074222c22636f6e74656e74223a5b7b226964223a226532373332643635383439386636376261376132353936383461613463623534222c2276616c7565223a7b22616374696f6e5f7265717565737473223a5b7b226e616d65223a226c656e64222c2261726773223a7b7d7d5d2c227265766965775f636f6e66696773223a5b7b22616374696f6e5f6e616d65223a226c656e64222c22616c6c6f7765645f6465636973696f6e73223a5b22617070726f7665222c2265646974222c2272656a656374225d7d5d7d7d5d2c2263757272656e745f74726163655f6964223a22706175736564222c227374617465223a22504155534544222c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437227d0a313109636c6f73650922646f6e6522'),
	('crashed', 3, 'crashed', '\x32096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223562653762623135383438316161393736383534326664393139373163646635222c226661746865725f6e6f64655f6964223a223463626663313137613163343964326239326662343262376561303733653662222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2263306666653465342d323066332d346366642d393239312d393734353163623539663635222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74207368656c7665227d5d7d7d7d0a33096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223562653762623135383438316161393736383534326664393139373163646635222c226661746865725f6e6f64655f6964223a223463626663313137613163343964326239326662343262376561303733653662222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2263306666653465342d323066332d346366642d393239312d393734353163623539663635222c2263757272656e745f74726163655f6964223a2263726173686564222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74207368656c76655c227d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3136342c226f75747075745f746f6b656e73223a31362c22746f74616c5f746f6b656e73223a3138307d7d7d'),
	('crashed', 9, 'crashed', '\x37096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223462313933323064303737633934316535353135633030656266653738343736222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2263306666653465342d323066332d346366642d393239312d393734353163623539663635222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b7d7d7d0a38096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223462313933323064303737633934316535353135633030656266653738343736222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2263306666653465342d323066332d346366642d393239312d393734353163623539663635222c2263757272656e745f74726163655f6964223a2263726173686564222c226f7574707574223a312c227374617465223a22434f4d504c45544544227d7d0a39096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223665343237623634656161333733636361383133633366643263393063376537222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a227368656c7665222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c227368656c7665225d2c22726571756573745f6964223a2263306666653465342d323066332d346366642d393239312d393734353163623539663635222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b7d7d7d'),
	('second', 7, 'second', '\x37096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223064356464356330316437376430613763323332333666366634353138346631222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2239306438323262632d316165612d346632372d626637322d303438386562376334663163222c2263757272656e745f74726163655f6964223a227365636f6e64222c226f7574707574223a22596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561645c6e5c6e5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d5c6e5c6e3c66696c65206e616d653d5c2275706c6f61643a306335346436656131613462633362652f6c6973742e7478745c223e5c6e54776f2061746c617365735c6e3c2f66696c653e222c227374617465223a22434f4d504c45544544227d7d'),
	('paused', 3, 'paused', '\x32096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223434346538386663626532336537383634346432303537663836353963623935222c226661746865725f6e6f64655f6964223a226331366563383633636133623937636633323039326136363337666432376231222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22636c65726b20646f20636f756e74206c656e64227d5d7d7d7d0a33096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223434346538386663626532336537383634346432303537663836353963623935222c226661746865725f6e6f64655f6964223a226331366563383633636133623937636633323039326136363337666432376231222c2263616c6c6572223a2268656164222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437222c2263757272656e745f74726163655f6964223a22706175736564222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636c65726b5c222c5c22617267756d656e74735c223a7b5c2271756572795c223a5c22646f20636f756e74206c656e645c227d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3138302c226f75747075745f746f6b656e73223a31352c22746f74616c5f746f6b656e73223a3139357d7d7d'),
	('paused', 9, 'paused', '\x37096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223530313433363734386565343835353565646632646431643064356430306234222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b7d7d7d0a38096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223530313433363734386565343835353565646632646431643064356430306234222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a22636f756e74222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c22636f756e74225d2c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437222c2263757272656e745f74726163655f6964223a22706175736564222c226f7574707574223a312c227374617465223a22434f4d504c45544544227d7d0a39096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a226638306337656433663063303265653637643264303361353564303639343238222c226661746865725f6e6f64655f6964223a223037373364353634363762373739383365356139656461313330323261383763222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a226c656e64222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a22746f6f6c222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c226c656e64225d2c22726571756573745f6964223a2265323964323939352d376265342d343132362d623063392d643562366565623665386437222c2263757272656e745f74726163655f6964223a22706175736564222c22617267756d656e7473223a7b7d7d7d'),
	('crashed', 1, 'crashed', '\x31096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223463626663313137613163343964326239326662343262376561303733653662222c226661746865725f6e6f64655f6964223a22222c2263616c6c6572223a2275736572222c2263616c6c6565223a2268656164222c2263616c6c65725f63617465676f7279223a2275736572222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164225d2c22726571756573745f6964223a2263306666653465342d323066332d346366642d393239312d393734353163623539663635222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b227175657279223a22636c65726b20646f20636f756e74207368656c7665227d7d7d'),
	('crashed', 4, 'crashed', '\x34096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c226661746865725f6e6f64655f6964223a223463626663313137613163343964326239326662343262376561303733653662222c2263616c6c6572223a2268656164222c2263616c6c6565223a22636c65726b222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226167656e74222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b225d2c22726571756573745f6964223a2263306666653465342d323066332d346366642d393239312d393734353163623539663635222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b227175657279223a22646f20636f756e74207368656c7665227d7d7d'),
	('crashed', 6, 'crashed', '\x35096d657373616765097b2274797065223a22746f6f6c5f63616c6c222c22636f6e74656e74223a7b226e6f64655f6964223a223063343236623435666362626633656338343631663830313962633066316564222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2263306666653465342d323066332d346366642d393239312d393734353163623539663635222c2263757272656e745f74726163655f6964223a2263726173686564222c22617267756d656e7473223a7b226d65737361676573223a5b7b22726f6c65223a2275736572222c22636f6e74656e74223a22646f20636f756e74207368656c7665227d5d7d7d7d0a36096d657373616765097b2274797065223a226f62736572766174696f6e222c22636f6e74656e74223a7b226e6f64655f6964223a223063343236623435666362626633656338343631663830313962633066316564222c226661746865725f6e6f64655f6964223a223465653937393332326637393863363734363935656162386164633166646430222c2263616c6c6572223a22636c65726b222c2263616c6c6565223a2264656661756c745f6c6c6d222c2263616c6c65725f63617465676f7279223a226167656e74222c2263616c6c65655f63617465676f7279223a226c6c6d222c2263616c6c5f737461636b223a5b2275736572222c2268656164222c22636c65726b222c2264656661756c745f6c6c6d225d2c22726571756573745f6964223a2263306666653465342d323066332d346366642d393239312d393734353163623539663635222c2263757272656e745f74726163655f6964223a2263726173686564222c226f7574707574223a227b5c22746f6f6c5f6e616d655c223a5c22636f756e745c222c5c22617267756d656e74735c223a7b7d7d5c6e7b5c22746f6f6c5f6e616d655c223a5c227368656c76655c222c5c22617267756d656e74735c223a7b7d7d222c227374617465223a22434f4d504c45544544222c227573616765223a7b22696e7075745f746f6b656e73223a3231312c226f75747075745f746f6b656e73223a31392c22746f74616c5f746f6b656e73223a3233307d7d7d');
INSERT INTO public.oxy_runs VALUES
	('first', 'first', 0, 'visit', '', 3, '394c636f64064f5ab0e80e90d1d28d1a', 1, 0, 0, '1f201668-019e-6cd1-8003-daecc090843a', 1798315014.5814354, 1798315014.9600644, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a473746570fea874726163655f6964a0', '\x6d73677061636b3a8ba663616c6c6565a468656164a9617267756d656e747381a57175657279ae636c65726b20646f20636f756e74aa726571756573745f6964d92462643533646434392d343138662d343932382d393665372d373834313939373339383930ad66726f6d5f74726163655f6964a0ab7368617265645f6461746180aa67726f75705f6461746180a56772617068c0a7616e737765727380a772657374617274c0a969735f686f73746564c2a56e6f74657380', '\x6d73677061636b3a83a5737461746503a66f7574707574a131a5657874726181a5757361676583ac696e7075745f746f6b656e73cd032fad6f75747075745f746f6b656e731aac746f74616c5f746f6b656e73cd0349'),
	('second', 'second', 0, 'visit', '', 3, '394c636f64064f5ab0e80e90d1d28d1a', 1, 0, 0, '1f201668-02a4-6951-8006-7f2c632e0340', 1798315014.9783263, 1798315015.0624895, '\x6d73677061636b3a83ad636865636b706f696e745f6964d92431663230313636382d303139652d366364312d383030332d646165636330393038343361a874726163655f6964a56669727374a47374657003', '\x6d73677061636b3a8ba663616c6c6565a468656164a9617267756d656e747382a57175657279d932526561640a0a5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745dab6174746163686d656e747391d92075706c6f61643a306335346436656131613462633362652f6c6973742e747874aa726571756573745f6964d92439306438323262632d316165612d346632372d626637322d303438386562376334663163ad66726f6d5f74726163655f6964a56669727374ab7368617265645f6461746180aa67726f75705f6461746180a56772617068c0a7616e737765727380a772657374617274c0a969735f686f73746564c2a56e6f74657380', '\x6d73677061636b3a83a5737461746503a66f7574707574d9da596f752061726520612063617061626c6520617373697374616e742e20416e7377657220696e20746865206c616e677561676520746861742074686520757365722077726974657320696e2e207c20636c65726b20646f20636f756e74207c2031207c20526561640a0a5b41747461636865643a2075706c6f61643a306335346436656131613462633362652f6c6973742e7478745d0a0a3c66696c65206e616d653d2275706c6f61643a306335346436656131613462633362652f6c6973742e747874223e0a54776f2061746c617365730a3c2f66696c653ea5657874726181a5757361676583ac696e7075745f746f6b656e73ccd1ad6f75747075745f746f6b656e7337ac746f74616c5f746f6b656e73cd0108'),
	('paused', 'paused', 0, '0f002755-f7da-484f-978d-fc34e776a22f', '', 5, '394c636f64064f5ab0e80e90d1d28d1a', 1, 0, 0, '1f201668-036a-653f-8001-857e9067908e', 1798315015.0714757, 1798315015.1717172, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a473746570fea874726163655f6964a0', '\x6d73677061636b3a8ba663616c6c6565a468656164a9617267756d656e747381a57175657279b3636c65726b20646f20636f756e74206c656e64aa726571756573745f6964d92465323964323939352d376265342d343132362d623063392d643562366565623665386437ad66726f6d5f74726163655f6964a0ab7368617265645f6461746180aa67726f75705f6461746180a56772617068c0a7616e737765727380a772657374617274c0a969735f686f73746564c2a56e6f74657380', '\x6d73677061636b3a83a5737461746505a66f7574707574a0a5657874726182aa696e74657272757074739182a26964d9206532373332643635383439386636376261376132353936383461613463623534a576616c756582af616374696f6e5f72657175657374739182a46e616d65a46c656e64a46172677380ae7265766965775f636f6e666967739182ab616374696f6e5f6e616d65a46c656e64b1616c6c6f7765645f6465636973696f6e7393a7617070726f7665a465646974a672656a656374a5757361676583ac696e7075745f746f6b656e73cd0187ad6f75747075745f746f6b656e7322ac746f74616c5f746f6b656e73cd01a9'),
	('crashed', 'crashed', 0, '8e24ac21-cc41-47c9-a618-afedd2ebb667', '', 2, '394c636f64064f5ab0e80e90d1d28d1a', 1, 0, 0, NULL, 1798315015.2996583, 1798315015.3224776, '\x6d73677061636b3a83ad636865636b706f696e745f6964c0a473746570fea874726163655f6964a0', '\x6d73677061636b3a8ba663616c6c6565a468656164a9617267756d656e747381a57175657279b5636c65726b20646f20636f756e74207368656c7665aa726571756573745f6964d92463306666653465342d323066332d346366642d393239312d393734353163623539663635ad66726f6d5f74726163655f6964a0ab7368617265645f6461746180aa67726f75705f6461746180a56772617068c0a7616e737765727380a772657374617274c0a969735f686f73746564c2a56e6f74657380', NULL);
INSERT INTO public.oxy_schema VALUES
	(1);
INSERT INTO public.oxy_threads VALUES
	('visit', '', 'head', 'clerk do count', '{}', 1798315014.5814354, 1798315014.9783263),
	('0f002755-f7da-484f-978d-fc34e776a22f', '', 'head', 'clerk do count lend', '{}', 1798315015.0714757, 1798315015.0714757),
	('8e24ac21-cc41-47c9-a618-afedd2ebb667', '', 'head', 'clerk do count shelve', '{}', 1798315015.2996583, 1798315015.2996583);
INSERT INTO public.procrastinate_events VALUES
	(7, 4, 'deferred', '2026-12-26 19:56:55.300341+00'),
	(8, 4, 'started', '2026-12-26 19:56:55.309749+00');
INSERT INTO public.procrastinate_jobs VALUES
	(4, 'app', 'oxygraph.run', 0, '8e24ac21-cc41-47c9-a618-afedd2ebb667', 'crashed', '{}', 'doing', NULL, 0, false, 1);
INSERT INTO public.procrastinate_workers OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-26 19:56:53.12234+00');
INSERT INTO public.store VALUES
	('readers', '7', '{"fines": 0}', '2026-12-26 19:56:55.294911+00', '2026-12-26 19:56:55.294911+00', NULL, NULL);
INSERT INTO public.store_migrations VALUES
	(0),
	(1),
	(2),
	(3);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 8, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 4, true);
SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);
SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);
ALTER TABLE ONLY public.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_pkey PRIMARY KEY (thread_id, checkpoint_ns, channel, version);
ALTER TABLE ONLY public.checkpoint_migrations
    ADD CONSTRAINT checkpoint_migrations_pkey PRIMARY KEY (v);
ALTER TABLE ONLY public.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id);
ALTER TABLE ONLY public.oxy_calls
    ADD CONSTRAINT oxy_calls_pkey PRIMARY KEY (node_id);
ALTER TABLE ONLY public.oxy_commits
    ADD CONSTRAINT oxy_commits_pkey PRIMARY KEY (lane);
ALTER TABLE ONLY public.oxy_documents
    ADD CONSTRAINT oxy_documents_pkey PRIMARY KEY (kind, folder, key);
ALTER TABLE ONLY public.oxy_events
    ADD CONSTRAINT oxy_events_pkey PRIMARY KEY (trace_id, last_id);
ALTER TABLE ONLY public.oxy_runs
    ADD CONSTRAINT oxy_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.oxy_runs
    ADD CONSTRAINT oxy_runs_trace_id_segment_key UNIQUE (trace_id, segment);
ALTER TABLE ONLY public.oxy_threads
    ADD CONSTRAINT oxy_threads_pkey PRIMARY KEY (thread_id);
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
CREATE INDEX checkpoint_blobs_thread_id_idx ON public.checkpoint_blobs USING btree (thread_id);
CREATE INDEX checkpoint_writes_thread_id_idx ON public.checkpoint_writes USING btree (thread_id);
CREATE INDEX checkpoints_thread_id_idx ON public.checkpoints USING btree (thread_id);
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
