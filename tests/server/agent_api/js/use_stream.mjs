// Drives the real useStream hook against the server at argv[2], as a chat UI does.
import assert from "node:assert/strict";
import { Client } from "@langchain/langgraph-sdk";
import { useStream } from "@langchain/langgraph-sdk/react";
import { createElement } from "react";
import renderer from "react-test-renderer";

const apiUrl = process.argv[2];
const client = new Client({ apiUrl });
const texts = (messages) => messages.map((message) => message.content);
const ask = (content) => ({ messages: [{ type: "human", content }] });

async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 5));
}

/** Mounts a chat. `stream` is the hook's latest value, and `shown` each last message it drew. */
async function mount(options) {
  const chat = { shown: [] };
  function Chat() {
    chat.stream = useStream({ apiUrl, assistantId: "boss", fetchStateHistory: true, ...options });
    chat.shown.push(chat.stream.messages.at(-1)?.content);
    return null;
  }
  chat.settled = async (condition) => {
    await until(() => !chat.stream.isLoading && (chat.stream.error || condition(chat.stream)));
    assert.ifError(chat.stream.error);
  };
  chat.endsWith = (text) => chat.settled((stream) => stream.messages.at(-1)?.content === text);
  renderer.create(createElement(Chat));
  await until(() => chat.stream);
  return chat;
}

let threadId;
const toolEvents = [];
const onToolEvent = ({ event, name }) => toolEvents.push(`${event} ${name}`);
const chat = await mount({ onThreadId: (id) => (threadId = id), onToolEvent });
const asChatUi = { streamMode: ["values"], streamSubgraphs: true, streamResumable: true };

console.log("tokens");
chat.stream.submit(ask("slowly, word by word"), asChatUi);
await chat.endsWith("re: slowly, word by word");
const partial = chat.shown.filter((text) => text?.startsWith("re:") && !text.endsWith("by word"));
assert.ok(partial.length > 0, "the answer grew on screen");

console.log("a tool call");
chat.stream.submit(ask("do shout tea"));
await chat.endsWith("done: TEA");
const [{ call, result, state }] = chat.stream.toolCalls;
assert.deepEqual([call.name, call.args], ["shout", { query: "tea" }]);
assert.deepEqual([result.content, state], ["TEA", "completed"]);
assert.deepEqual(toolEvents, ["on_tool_start shout", "on_tool_end shout"]);

console.log("an interrupt, also after a reload");
chat.stream.submit(ask("do clerk do ship tea"), asChatUi);
await chat.settled((stream) => stream.interrupt?.value);
const [action] = chat.stream.interrupt.value.action_requests;
assert.deepEqual([action.name, action.args], ["ship", { query: "tea" }]);
const reloaded = await mount({ threadId, fetchStateHistory: false });
await reloaded.settled((stream) => stream.interrupt);
assert.equal(reloaded.stream.interrupt.id, chat.stream.interrupt.id);
chat.stream.submit({}, { command: { resume: { decisions: [{ type: "approve" }] } } });
await chat.endsWith("done: done: shipped tea");
assert.equal(chat.stream.interrupt, undefined);

console.log("an edited message makes a branch");
const question = chat.stream.messages.findLast((message) => message.type === "human");
const { firstSeenState } = chat.stream.getMessagesMetadata(question);
chat.stream.submit(ask("never mind"), { checkpoint: firstSeenState.parent_checkpoint });
await chat.endsWith("re: never mind");
assert.deepEqual(texts(chat.stream.messages).slice(-3), ["done: TEA", "never mind", "re: never mind"]);
const edited = chat.stream.getMessagesMetadata(chat.stream.messages.at(-2));
assert.equal(edited.branchOptions.length, 2);

console.log("joining a background run");
const streamMode = ["values", "messages-tuple"];
const run = await client.runs.create(threadId, "boss", { input: ask("slowly again"), streamMode });
reloaded.stream.joinStream(run.run_id, undefined, { streamMode });
await reloaded.endsWith("re: slowly again");

console.log("stopping");
const status = async () => (await client.threads.get(threadId)).status;
reloaded.stream.submit(ask("do hold on"));
await until(() => reloaded.stream.toolCalls.at(-1).call.name === "hold");
await reloaded.stream.stop();
await until(async () => (await status()) === "idle");

console.log("the thread list, and a failure");
const [listed] = await client.threads.search({ metadata: { graph_id: "boss" }, limit: 100 });
assert.equal(listed.thread_id, threadId);
console.error = () => {};
reloaded.stream.submit(ask("fail"));
await until(() => /no credit/.test(reloaded.stream.error?.message));
process.exit(0);
