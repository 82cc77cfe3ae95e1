"""Reads what formats 3 and 4 compressed, with Zstandard and a dictionary of their usual keys."""

from zstandard import (
    DICT_TYPE_RAWCONTENT,
    FORMAT_ZSTD1_MAGICLESS,
    ZstdCompressionDict,
    ZstdDecompressor,
)

MARK = b"\1"
"""The first byte of a compressed cell."""

# With one byte of these changed, no such cell could be read.
_SAMPLES = (
    # A run: its spec, its origin and its result
    b"msgpack:\xde\x00\x11\xa6callee\xa9arguments\x81\xa5query\xaarequest_id\xd9$"
    b"\xadfrom_trace_id\xa0\xabshared_data\x80\xaagroup_data\x80\xa5graph\xc0\xa7answers\x80"
    b"\xabanswered_by\xa0\xa7blocked\xc0\xa7restart\xc0\xa8switches\x80\xacorganization\xa0"
    b"\xa9is_hosted\xc2\xabis_isolated\xc2\xa6format\x02\xa5notes\x80"
    b"msgpack:\x84\xadcheckpoint_id\xc0\xa4step\xfe\xa8trace_id\xa0\xa7is_bare\xc3"
    b"msgpack:\x83\xa5state\x03\xa6output\xa5extra\x81\xa5usage\x83\xacinput_tokens"
    b"\xadoutput_tokens\xactotal_tokens\xadfinish_reason\xa4stop"
    # A call: its input and its output
    b'{"arguments":{"query":"{"arguments":{"messages":[{"role":"system","content":"'
    b'"},{"role":"assistant","content":"{\\"tool_name\\":\\"\\",\\"arguments\\":{\\"'
    b'"},{"role":"user","content":"Tool [] execution result: "}]},"base":"","shared":{"messages":'
    b'","tool_calls":[{"id":"call_","type":"function","function":{"name":"","arguments":"{\\"'
    b'{"role":"tool","tool_call_id":"'
    b'{"output":"","extra":{"usage":{"input_tokens":,"output_tokens":,"total_tokens":'
    b',"cached_tokens":,"reasoning_tokens":,"usd":0.000},"finish_reason":"stop"}}'
    # Events
    b'\tmessage\t{"type":"tool_call","content":{"node_id":"","father_node_id":"","caller":"user",'
    b'"callee":"default_llm","caller_category":"user","callee_category":"agent",'
    b'"caller_category":"agent","callee_category":"tool","callee_category":"llm",'
    b'"call_stack":["user","default_llm"],"request_id":"","current_trace_id":"","started":1'
    b'\tmessage\t{"type":"observation","content":{"node_id":"","output":"","state":"COMPLETED",'
    b'"usage":{"input_tokens":\tmessage\t{"type":"stream","content":{"delta":"","agent":"'
    b'\tmessage\t{"type":"stream_end","content":{"delta":"","agent":"'
    b'\tmessage\t{"type":"answer","content":"","state":"COMPLETED","request_id":"\tclose\t"done"'
    b'\tgraph\t{"ns":[],"mode":"messages","data":[{"content":"'
    # Messages, and the `Send` of a tool call
    b"\x05\x94\xbdlangchain_core.messages.human\xacHumanMessage\x86\xa7content"
    b"\xb1additional_kwargs\x80\xb1response_metadata\x80\xa4type\xa5human\xa4name\xc0\xa2id\xd9*"
    b"-query\xb3model_validate_json"
    b"\x05\x94\xbclangchain_core.messages.tool\xabToolMessage\x89\xa7content"
    b"\xb1additional_kwargs\x80\xb1response_metadata\x80\xa4type\xa4tool\xa4name\xa2id\xd9)"
    b"\xactool_call_id\xa8artifact\xc0\xa6status\xa7success\xb3model_validate_json"
    b"\x05\x94\xbalangchain_core.messages.ai\xa9AIMessage\x89\xa7content\xa0"
    b'\xb1additional_kwargs\x81\xa3raw\xd9{"tool_name":"","arguments":{"'
    b"\xb1additional_kwargs\x80\xb1response_metadata\x81\xa8trace_id\xd9$\xa4type\xa2ai\xa4name"
    b"\xaatool_calls\x91\x84\xa4name\xa4args\xa4type\xa9tool_call"
    b"\xaatool_calls\x90\xb2invalid_tool_calls\x90\xaeusage_metadata\xc0\xb3model_validate_json"
    b"\x01\x93\xaflanggraph.types\xa4Send\x92\xa3act\x84\xa4name"
    # Checkpoints and their metadata
    b"msgpack:\x88\xa1v\x02\xa2id\xd9$\xaechannel_values\x81\xa4kept\x82\xaagroup_data\x80"
    b"\xa6memory\x80\xb0channel_versions\x81\xa4kept\x01\xadversions_seen\x80\xadpending_sends\x90"
    b"\xb0updated_channels\xc0"
    b"msgpack:\x87\xa1v\x04\xa2ts\xd9 20+00:00\xa2id\xd9$"
    b"\xaechannel_values\x81\xa9__start__\x81\xa8messages\x91"
    b"\xaechannel_values\x82\xae__pregel_tasks\x90\xb0branch:to:reason\xc0"
    b"\xb0channel_versions\x84\xa9__start__\x02\xa8messages\xb0branch:to:reason\xae__pregel_tasks"
    b"\xadversions_seen\x84\xa9__input__\x80\xa9__start__\x81\xa9__start__\x01"
    b"\xa6reason\x81\xb0branch:to:reason\xa3act\x80"
    b"\xb0updated_channels\x92\xb0branch:to:reason\xa8messages"
    b"msgpack:\x86\xa6source\xa5input\xa4stepmsgpack:\x86\xa6source\xa4loop\xa4step"
    b"\xa7parents\x80\xbdcounters_since_delta_snapshot\x81\xa8messages\x92"
    b"\xa8trace_id\xd9$\xa6run_id\xd9$"
)
_DICTIONARY = ZstdCompressionDict(_SAMPLES, dict_type=DICT_TYPE_RAWCONTENT)


def decompressed(cell: bytes) -> bytes:
    """Returns the bytes of a cell that begins with `MARK`."""
    decompressor = ZstdDecompressor(dict_data=_DICTIONARY, format=FORMAT_ZSTD1_MAGICLESS)
    return decompressor.decompress(cell[len(MARK) :])
