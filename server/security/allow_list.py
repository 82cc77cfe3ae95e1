"""Which routes a user may call, and which fields of a payload they may set.

Only the open lists are read when a request comes, so what is in no list is closed. The closed
lists record a decision: `tests/server/security/test_boundary.py` fails for a name
that is in neither.
"""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Routes, by the name of their function. Each finds only what is the caller's own.

OPEN_ROUTES = _names("""
    chat stream_chat begin_chat follow_trace resume stream_resume begin_resume feedback cancel
    post_event retry begin_retry steer
    list_approvals decide_approval upload download file_content view node find_runs read_usage
    list_facts delete_facts
    get_organization get_agents get_first_query get_welcome_message get_description
    rate read_rating withdraw_rating export_ratings rating_analytics history_with_ratings

    ok server_info get_graph get_schemas get_subgraphs get_subgraph
    create_assistant search_assistants count_assistants get_assistant update_assistant
    delete_assistant list_assistant_versions set_assistant_version
    create_thread search_threads count_threads prune_threads get_thread update_thread
    delete_thread copy_thread
    get_state get_state_by_checkpoint_id get_state_at_checkpoint update_state get_history
    create_run stream_run wait_for_run create_run_batch
    create_stateless_run stream_stateless_run wait_for_stateless_run
    list_runs get_run join_run join_run_stream join_stateless_run_stream
    cancel_run cancel_runs delete_run run_command stream_thread_events join_thread_stream
    create_cron create_thread_cron search_crons count_crons get_cron update_cron delete_cron
    put_item get_item delete_item search_items list_namespaces

    list_models get_model create_completion create_file list_files get_file delete_file
    create_response get_response cancel_response delete_response
    create_openai_conversation get_openai_conversation update_openai_conversation
    delete_openai_conversation
    serve_mcp a2a_rpc a2a_rpc_slash a2a_card

    read_caller list_conversations read_conversation remove_conversation read_one_turn
    read_changes read_rights read_stop list_workspace download_from_workspace read_decided
    read_failure find_calls read_graph read_organization render list_prompts
""")

# These are also open to the users in Config's `live_prompt.editors`.
EDITORS_ROUTES = _names("""
    read_prompt edit_prompt read_history read_version revert read_drafts publish_draft
    read_reports read_report compare_reports remove_report
    list_cases case_of_turn add_case remove_case
""")

CLOSED_ROUTES = _names("""
    retry_failed scrape list_turns reread_turns retry_turns read_totals
""")


# Fields, by the name of the model that declares them. `boundary.py` narrows the values of some.

_PAGE = "limit offset sort_by sort_order select"
_RUN = "input metadata config multitask_strategy stream_mode stream_subgraphs stream_resumable"
_CLOSED_IN_RUN = "context webhook interrupt_before interrupt_after durability checkpoint_during"

_OPEN_FIELDS = {
    # The chat routes
    "ChatPayload": """callee from_trace_id from_group_id current_trace_id group_id request_id
        known_turns restart_node_id is_send_message is_save_history""",
    "Chat": "query",
    "OfTrace": "trace_id",
    "Resume": "answers",
    "Steering": "query message_id",
    "Feedback": "channel_id data",
    "NewEvent": "name data id",
    "Decisions": "decisions",
    "Rating": "trace_id rating_type comment",
    "Edit": "prompt_content base_version",
    "Expectation": "trace_id expected note replaces",
    "Markdown": "text",
    # LangGraph
    "NewRun": f"""{_RUN} assistant_id command checkpoint checkpoint_id strict_resume
        if_not_exists on_disconnect on_completion after_seconds""",
    "BatchedRun": "thread_id",
    "RunCommand": "resume update goto",
    "GraphConfig": "configurable metadata tags recursion_limit run_name",
    "CheckpointAddress": "thread_id checkpoint_ns checkpoint_id checkpoint_map",
    "CheckpointConfig": "configurable",
    "Cancellation": "thread_id run_ids status",
    "Command": "id method params",
    "Subscription": "channels namespaces depth since",
    "NewThread": "thread_id metadata if_exists",
    "ThreadChanges": "metadata",
    "ThreadQuery": "metadata values status ids",
    "ThreadSearch": _PAGE,
    "Pruning": "thread_ids strategy",
    "StateQuery": "checkpoint subgraphs select",
    "StateChange": "values checkpoint checkpoint_id",
    "HistoryQuery": "limit before metadata checkpoint select",
    "NewAssistant": "graph_id assistant_id if_exists",
    "AssistantChanges": "graph_id name description config metadata",
    "AssistantQuery": "metadata graph_id name",
    "AssistantSearch": _PAGE,
    "VersionSearch": "metadata limit offset",
    "VersionChoice": "version",
    "NewCron": "assistant_id schedule input",
    "CronChanges": f"{_RUN} schedule timezone end_time enabled on_run_completed",
    "CronQuery": "assistant_id thread_id enabled metadata",
    "CronSearch": _PAGE,
    "ItemAddress": "namespace key",
    "NewItem": "value index ttl",
    "ItemSearch": "namespace_prefix filter query limit offset refresh_ttl",
    "NamespaceSearch": "prefix suffix max_depth limit offset",
    # OpenAI
    "CompletionRequest": """model messages user stream stream_options n response_format tools
        tool_choice reasoning_effort verbosity""",
    "Sampling": """temperature top_p max_tokens max_completion_tokens presence_penalty
        frequency_penalty seed stop""",
    "CompletionMessage": "role content tool_calls",
    "TextPart": "type text",
    "ImagePart": "type image_url",
    "ImageUrl": "url detail",
    "StreamOptions": "include_usage",
    "FilePart": "type file",
    "File": "file_data file_id filename",
    "ResponseFormat": "type json_schema schema_",
    "ResponseRequest": """model input instructions previous_response_id stream background store text
        temperature top_p max_output_tokens metadata user safety_identifier prompt_cache_key tools
        tool_choice parallel_tool_calls include conversation reasoning""",
    "TextOptions": "format verbosity",
    "Reasoning": "effort",
    "ConversationFields": "metadata",
    "InputMessage": "type role content",
    "InputText": "type text refusal",
    "InputImage": "type image_url file_id detail",
    "InputFile": "type",
    "EarlierCall": "type id call_id name arguments",
    "CallOutput": "type call_id output",
    "ApprovalResponse": "type approval_request_id approve reason",
}

_CLOSED_FIELDS = {
    "ChatPayload": "shared_data group_data restart_node_output restart_node_edit",
    "Resume": "shared_data",
    "Retry": "force shared_data",
    "NewRun": f"{_CLOSED_IN_RUN} feedback_keys langsmith_tracer",
    "RunCommand": "graph",
    "GraphConfig": "max_concurrency",
    "NewThread": "supersteps ttl",
    "ThreadChanges": "ttl",
    "ThreadSearch": "extract",
    "StateChange": "as_node",
    "AssistantChanges": "context",
    "CronChanges": _CLOSED_IN_RUN,
}

OPEN_FIELDS = {model: _names(text) for model, text in _OPEN_FIELDS.items()}
CLOSED_FIELDS = {model: _names(text) for model, text in _CLOSED_FIELDS.items()}

# The arguments that every agent takes from a user, beside those that its `input_schema` names.
OPEN_ARGUMENTS = _names("query attachments llm_params")
