// An agent's StateGraph, drawn in layers from its start down to its end.

import { api } from "./api.js";
import { REPEATS, h, iconButton, openDialog, svg } from "./dom.js";
import { formatPercent, t } from "./labels.js";
import { Problem } from "./problems.js";

const START = "__start__";
const END = "__end__";
const [HEIGHT, ROW, GAP, MARGIN] = [34, 104, 22, 28];
const [LEAST_ZOOM, READABLE_ZOOM, MOST_ZOOM, ZOOM_STEP] = [0.05, 0.8, 3, 1.25];

/** Gives each node a `layer`, so that every edge points down but those that close a loop. */
function assignLayers(nodes, edges) {
  const order = [];
  const seen = new Set();
  const visit = (node) => {
    if (seen.has(node)) return;
    seen.add(node);
    for (const edge of edges) if (edge.from === node) visit(edge.to);
    order.unshift(node);
  };
  nodes.forEach(visit);
  for (const [place, node] of order.entries()) {
    const above = edges.filter(({ from, to }) => to === node && order.indexOf(from) < place);
    node.layer = Math.max(node.id === START ? -1 : 0, ...above.map(({ from }) => from.layer)) + 1;
  }
  const end = nodes.find((node) => node.id === END);
  if (end)
    end.layer = Math.max(...nodes.filter((node) => node !== end).map((node) => node.layer)) + 1;
}

/** Sets `x` and `y`. An edge that skips layers gets a place of its own in each, to pass through. */
function layOut(nodes, edges) {
  assignLayers(nodes, edges);
  const layers = Array.from({ length: Math.max(...nodes.map((node) => node.layer)) + 1 }, () => []);
  for (const node of nodes) layers[node.layer].push(node);
  for (const edge of edges) {
    const [upper, lower] = [edge.from, edge.to].sort((a, b) => a.layer - b.layer);
    const between = layers.slice(upper.layer + 1, lower.layer).map((layer) => {
      layer.push({ width: 8 });
      return layer.at(-1);
    });
    edge.route = [upper, ...between, lower];
  }
  const widths = layers.map((layer) => layer.reduce((sum, place) => sum + place.width + GAP, -GAP));
  const width = Math.max(...widths) + 2 * MARGIN;
  layers.forEach((layer, index) => {
    let left = (width - widths[index]) / 2;
    for (const place of layer) {
      Object.assign(place, { x: left + place.width / 2, y: index * ROW + 4 });
      left += place.width + GAP;
    }
  });
  return [width, (layers.length - 1) * ROW + HEIGHT + 8];
}

/** Where an edge meets its upper (`end` 0) or lower (-1) node: spread out, so that none cross. */
function port(edge, edges, end) {
  const node = edge.route.at(end);
  const heading = (other) => other.route.at(end ? -2 : 1).x;
  const sharing = edges.filter((other) => other.from !== other.to && other.route.at(end) === node);
  sharing.sort((a, b) => heading(a) - heading(b));
  const step = Math.min(18, (node.width - 24) / sharing.length);
  return node.x + (sharing.indexOf(edge) - (sharing.length - 1) / 2) * step;
}

function edgePath(edge, edges) {
  const [upper, lower] = [edge.route[0], edge.route.at(-1)];
  if (upper === lower) return `M${upper.x + upper.width / 2} ${upper.y + 8}c26-10 26 28 2 18`;
  const points = [
    [port(edge, edges, 0), upper.y + HEIGHT + 1],
    ...edge.route.slice(1, -1).flatMap(({ x, y }) => [
      [x, y],
      [x, y + HEIGHT],
    ]),
    [port(edge, edges, -1), lower.y - 1],
  ];
  if (edge.to === upper) points.reverse();
  const curves = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    const lean = (y - fromY) * 0.55;
    return `C${fromX} ${fromY + lean} ${x} ${y - lean} ${x} ${y}`;
  });
  return `M${points[0].join(" ")}${curves.join("")}`;
}

function drawNode({ id, label, open, x, y, width }) {
  const isTerminal = id === START || id === END;
  const onkeydown = (event) => event.key === "Enter" && open();
  return svg(
    `g.node${isTerminal ? ".terminal" : open ? ".agent" : ""}`,
    open && { role: "button", tabindex: 0, onclick: open, onkeydown },
    svg("rect", { x: x - width / 2, y, width, height: HEIGHT, rx: isTerminal ? HEIGHT / 2 : 8 }),
    svg("text", { x, y: y + HEIGHT / 2 }, label),
  );
}

function textWidth(text) {
  const context = h("canvas").getContext("2d");
  context.font = `13px ${getComputedStyle(document.documentElement).getPropertyValue("--mono")}`;
  return context.measureText(text).width;
}

function draw(graph, name, path) {
  const nodes = graph.nodes.map((node) => {
    const label = { [START]: t("start"), [END]: t("end") }[node.id] ?? node.agent ?? node.id;
    const open = () => (node.agent ? openGraph(node.agent) : openGraph(name, [...path, node.id]));
    return {
      ...node,
      label,
      open: node.has_graph && open,
      width: Math.max(84, textWidth(label) + 32),
    };
  });
  const find = (id) => nodes.find((node) => node.id === id);
  const edges = graph.edges.map((edge) => ({
    ...edge,
    from: find(edge.source),
    to: find(edge.target),
  }));
  for (const node of nodes) {
    const count = edges.filter(({ from, to }) => from === node || to === node).length;
    node.width = Math.max(node.width, count * 18 + 24);
  }
  const [width, height] = layOut(nodes, edges);
  const arrow = {
    id: "arrow",
    viewBox: "0 0 8 8",
    refX: 7,
    refY: 4,
    markerWidth: 5.5,
    markerHeight: 5.5,
  };
  return svg(
    "svg.graph",
    { width, height, viewBox: `0 0 ${width} ${height}` },
    svg("marker", { ...arrow, orient: "auto" }, svg("path", { d: "M0 0l8 4-8 4z" })),
    edges.map((edge) =>
      svg(`path.edge${edge.conditional ? ".conditional" : ""}`, {
        "d": edgePath(edge, edges),
        "marker-end": "url(#arrow)",
      }),
    ),
    nodes.map(drawNode),
  );
}

/** Returns the buttons, and a function that fits the drawing in, as far as a least zoom allows. */
function zoomer(canvas, drawing) {
  const { width, height } = drawing.viewBox.baseVal;
  const shown = h("span.hint", { role: "status" });
  let zoom = 1;

  function set(wanted) {
    const before = drawing.getBoundingClientRect();
    const view = canvas.getBoundingClientRect();
    const [x, y] = [view.left + view.width / 2, view.top + view.height / 2];
    zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, wanted));
    drawing.setAttribute("width", width * zoom);
    drawing.setAttribute("height", height * zoom);
    shown.textContent = formatPercent(Math.round(zoom * 100) / 100);
    const after = drawing.getBoundingClientRect(); // what was in the middle stays there
    canvas.scrollLeft += after.left + ((x - before.left) / before.width) * after.width - x;
    canvas.scrollTop += after.top + ((y - before.top) / before.height) * after.height - y;
  }

  function fit(least) {
    set(
      Math.max(least, Math.min(1, canvas.clientWidth / width, (canvas.clientHeight - 40) / height)),
    );
    canvas.scrollTo((canvas.scrollWidth - canvas.clientWidth) / 2, 0);
  }

  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return; // which a pinch on a touchpad sets too
    event.preventDefault();
    set(zoom * ZOOM_STEP ** -Math.max(-1, Math.min(1, event.deltaY / 50)));
  });
  const buttons = [
    iconButton("less", t("Zoom out"), () => set(zoom / ZOOM_STEP), REPEATS),
    shown,
    iconButton("add", t("Zoom in"), () => set(zoom * ZOOM_STEP), REPEATS),
    h("button.ghost", { onclick: () => fit(0) }, t("Fit")),
  ];
  return [buttons, fit];
}

/** `path` has the ids of the nodes that lead to a subgraph of the agent's. */
export async function openGraph(name, path = []) {
  const query = new URLSearchParams([["agent", name], ...path.map((id) => ["path", id])]);
  const graph = await api(`api/graph?${query}`).catch((error) => {
    if (error.status !== 424) throw error;
    throw new Problem(
      t("This graph cannot be drawn, or its server cannot be reached."),
      error.detail,
    );
  });
  const drawing = draw(graph, name, path);
  const canvas = h("div.canvas", { tabindex: 0 }, drawing);
  const [buttons, fit] = zoomer(canvas, drawing);
  openDialog(
    [name, ...path].join(" › "),
    h("p.about", h("span.tag", graph.pattern), graph.description),
    canvas,
    h(
      "footer.zoom",
      h("p.hint", t("Dashed edges are chosen at run time. A coloured node opens its own graph.")),
      h("div", buttons),
    ),
  ).classList.add("fitted");
  // It has taken the size of the whole drawing, and keeps that while the zoom changes.
  const { width, height } = canvas.getBoundingClientRect();
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  fit(READABLE_ZOOM);
}
