// Who may call whom. What is running lights up, and an agent opens its graph or its prompt.

import { h, iconButton, kindIcon, kindOf } from "./dom.js";
import { openGraph } from "./graph.js";
import { t } from "./labels.js";
import { openPrompt } from "./prompts.js";
import { on } from "./state.js";

export function mountOrganization(side, trees, promptKeys) {
  const members = []; // [the names from the master down, a line each; its element]

  function branch({ name, type, is_remote: isRemote, children = [] }, above) {
    const stack = `${above}\n${name}`;
    const label = [kindIcon(kindOf(type)), h("span", name), isRemote && h("span.tag", t("remote"))];
    const isOwnAgent = type === "agent" && !isRemote; // another server has a remote one's graph
    const member = isOwnAgent
      ? h(
          "button.member",
          { title: t("Show the graph of {}", name), onclick: () => openGraph(name) },
          label,
        )
      : h("div.member", { title: name }, label);
    members.push([stack, member]);
    const key = isOwnAgent && promptKeys.get(name);
    const edit =
      key && iconButton("edit", t("Edit the prompt of {}", name), () => openPrompt(name, key));
    return h(
      "li",
      h("div.line", member, edit),
      children.length > 0 &&
        h(
          "ul",
          children.map((child) => branch(child, stack)),
        ),
    );
  }

  side.append(
    h(
      "section.organization",
      { "aria-label": t("Organization") },
      h("h2.caption", t("Organization")),
      h(
        "ul",
        { tabindex: -1 },
        trees.map((tree) => branch(tree, "")),
      ),
    ),
  );
  on("active", (callStacks) => {
    // A conversation may start at any agent, and a handoff lead to any, so only the ends must match.
    const running = [...new Set(callStacks.map((stack) => `\n${stack.slice(1).join("\n")}`))];
    for (const [stack, member] of members) {
      const isApart = stack.split("\n")[1] !== trees[0].name; // it is not below the master
      member.classList.toggle(
        "active",
        running.some((names) => stack.endsWith(names) || (isApart && names.endsWith(stack))),
      );
    }
  });
}
