// The server says with each turn what the caller `may` do, and the page offers only that.
//
// Whether a failure may be retried, or still holds its conversation, also depends on the turns
// after it and beside it. So it is read again when those change.

import { on, refresh, state } from "./state.js";

export function keepRightsFresh() {
  const seen = new WeakMap(); // by failed turn, how those others stood

  const othersOf = (turn) =>
    [...state.turns.values()]
      .filter((other) => other !== turn && [turn.parent, turn.trace_id].includes(other.parent))
      .map((other) => other.state)
      .join();

  on("path", () => {
    for (const turn of state.turns.values()) {
      if (turn.state !== "FAILED") continue;
      const [before, now] = [seen.get(turn), othersOf(turn)];
      seen.set(turn, now);
      if ((before ?? now) !== now) refresh(turn.trace_id).catch(() => {}); // the server still checks
    }
  });
}
