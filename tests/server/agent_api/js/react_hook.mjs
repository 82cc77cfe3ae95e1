// Drives the useStream hook of @langchain/react, and the SDK's client, against the server at argv[2].
import assert from "node:assert/strict";
import { Client } from "@langchain/langgraph-sdk";
import { useMessages, useStream, useToolCalls } from "@langchain/react";
import { createElement } from "react";
import renderer from "react-test-renderer";

const apiUrl = process.argv[2];
const client = new Client({ apiUrl });
const texts = (messages) => messages.map((message) => message.text);
const ask = (content) => ({ messages: [{ type: "human", content }] });
const approve = { decisions: [{ type: "approve" }] };

async function until(condition) {
  const [deadline, late] = [Date.now() + 40_000, new Error(`Never came true: ${condition}`)];
  while (!(await condition())) {
    if (Date.now() > deadline) throw late;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** Mounts a chat. `stream` is the hook's latest value, and `shown` each text that it has drawn. */
async function mount(options) {
  const chat = { shown: new Set() };
  function SubAgent({ stream, subgraph }) {
    chat.inner = { messages: useMessages(stream, subgraph), calls: useToolCalls(stream, subgraph) };
    return null;
  }
  function Chat() {
    const stream = (chat.stream = useStream({ apiUrl, assistantId: "boss", ...options }));
    texts(stream.messages).forEach((text) => chat.shown.add(text));
    const subgraph = stream.subgraphsByNode.get("clerk")?.at(-1);
    // Not while it runs: the hook then mixes replayed events with live ones, and may lose some.
    const hasEnded = subgraph?.status === "complete" && !stream.isLoading;
    return hasEnded ? createElement(SubAgent, { stream, subgraph }) : null;
  }
  chat.settled = async (condition) => {
    await until(() => !chat.stream.isLoading && (chat.stream.error || condition(chat.stream)));
    assert.ifError(chat.stream.error);
  };
  chat.endsWith = (text) => chat.settled((stream) => stream.messages.at(-1)?.text === text);
  renderer.create(createElement(Chat));
  await until(() => chat.stream);
  return chat;
}

/** The connections of the first chat, so that they can be cut. */
const connections = [];
function cuttable(url, request) {
  const cut = new AbortController();
  connections.push(cut);
  return fetch(url, { ...request, signal: AbortSignal.any([cut.signal, request.signal]) });
}

let threadId;
const onThreadId = (id) => (threadId = id);
const chat = await mount({ onThreadId, fetch: cuttable, reconnectDelayMs: () => 0 });
const stored = async () => (await client.threads.getState(threadId)).values.messages;
const showsTheThread = async ({ stream }) =>
  assert.deepEqual(texts(stream.messages), (await stored()).map((message) => message.content));

console.log("tokens, across a dropped connection");
const answer = "re: slowly, one word after another";
chat.stream.submit(ask(answer.slice(4)));
await until(() => [...chat.shown].some((text) => text.startsWith("re:")));
connections.forEach((connection) => connection.abort());
await chat.endsWith(answer);
const drawn = [...chat.shown].filter((text) => text.startsWith("re:"));
assert.ok(drawn.length > 1 && drawn.every((text) => answer.startsWith(text)), drawn.join("|"));

console.log("a tool call");
chat.stream.submit(ask("do shout tea"));
await chat.endsWith("done: TEA");
const [{ name, input, output, status }] = chat.stream.toolCalls;
assert.deepEqual([name, input, output, status], ["shout", { query: "tea" }, "TEA", "finished"]);

console.log("a sub-agent has its own messages and tools");
chat.stream.submit(ask("do clerk do shout jam"));
await chat.endsWith("done: done: JAM");
await until(() => chat.inner?.messages[3]?.text === "done: JAM" && chat.inner.calls[0]?.output);
assert.deepEqual(texts(chat.inner.messages), ["do shout jam", "", "JAM", "done: JAM"]);
assert.deepEqual(chat.inner.calls.map((call) => call.output), ["JAM"]);
assert.deepEqual(chat.stream.toolCalls.map((call) => call.output), ["TEA", "done: JAM"]);
assert.deepEqual([...chat.stream.subgraphs.values()].map((each) => each.status), ["complete"]);
await showsTheThread(chat);

console.log("an interrupt, answered after a reload");
chat.stream.submit(ask("do clerk do ship tea"));
await chat.settled((stream) => stream.interrupt);
assert.deepEqual(chat.stream.interrupt.value.action_requests[0].args, { query: "tea" });
const reloaded = await mount({ threadId });
await reloaded.settled((stream) => stream.interrupt);
assert.equal(reloaded.stream.interrupt.id, chat.stream.interrupt.id);
await reloaded.stream.respond(approve, { interruptId: chat.stream.interrupt.id });
for (const each of [reloaded, chat]) {
  await each.endsWith("done: done: shipped tea");
  await showsTheThread(each);
}
assert.equal(reloaded.stream.interrupt, undefined);

console.log("two interrupts at once");
const { checkpoint } = await client.threads.getState(threadId);
chat.stream.submit(ask("do ship a; ship b"));
await chat.settled((stream) => stream.interrupts.length === 2);
await chat.stream.respondAll(Object.fromEntries(chat.stream.interrupts.map(({ id }) => [id, approve])));
await chat.endsWith("done: shipped b");

console.log("an edited message makes a branch");
chat.stream.submit(ask("never mind"), { forkFrom: checkpoint.checkpoint_id });
await chat.endsWith("re: never mind");
assert.equal(chat.stream.messages.at(-3).text, "done: done: shipped tea");
await showsTheThread(chat);

console.log("a reload in the middle of a run, and stopping");
// On a new thread: the hook may take an earlier run's end for this one's, and then not cancel it.
const holding = await mount({ onThreadId });
holding.stream.submit(ask("do hold on"));
await until(() => holding.stream.toolCalls.at(-1)?.name === "hold");
const late = await mount({ threadId });
await until(() => late.stream.isLoading && late.stream.toolCalls.at(-1)?.status === "running");
await holding.stream.stop();
await late.settled(() => true);
assert.equal((await client.threads.get(threadId)).status, "idle");

console.log("runs that others start: a batch, and a delayed one");
const batch = ["one", "two"].map((text) => ({ assistantId: "boss", input: ask(text) }));
const runs = await client.runs.createBatch(batch.map((run) => ({ ...run, onCompletion: "keep" })));
const results = await Promise.all(runs.map((run) => client.runs.join(run.thread_id, run.run_id)));
assert.deepEqual(results.map(({ messages }) => messages[1].content), ["re: one", "re: two"]);
await client.runs.create(threadId, "boss", { input: ask("later"), afterSeconds: 0.05 });
await late.endsWith("re: later");

console.log("a cron");
const schedule = { schedule: "0 9 1 1 *", timezone: "Asia/Tokyo", input: ask("hi") };
const cron = await client.crons.createForThread(threadId, "boss", schedule);
assert.match(cron.next_run_date, /-01-01T00:00:00/);
await client.crons.update(cron.cron_id, { enabled: false });
assert.equal((await client.crons.search({ threadId }))[0].enabled, false);
await client.crons.delete(cron.cron_id);
assert.equal(await client.crons.count(), 0);

console.log("a failure");
const failing = await mount({});
failing.stream.submit(ask("fail"));
await until(() => /no credit/.test(failing.stream.error?.message));
process.exit(0);
