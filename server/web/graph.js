// An agent's StateGraph, drawn in layers from its start down to its end.

import { api } from "./api.js";
import { h, openDialog, svg } from "./dom.js";
import { t } from "./labels.js";

const START = "__start__";
const END = "__end__";
const [HEIGHT, ROW, GAP, CHARACTER, MARGIN] = [34, 104, 22, 7.8, 28];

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

function drawNode({ id, label, agent, x, y, width }) {
  const isTerminal = id === START || id === END;
  const open = (event) => (event.type === "click" || event.key === "Enter") && openGraph(agent);
  return svg(
    `g.node${isTerminal ? ".terminal" : agent ? ".agent" : ""}`,
    agent && { role: "button", tabindex: 0, onclick: open, onkeydown: open },
    svg("rect", { x: x - width / 2, y, width, height: HEIGHT, rx: isTerminal ? HEIGHT / 2 : 8 }),
    svg("text", { x, y: y + HEIGHT / 2 }, label),
  );
}

function draw(graph) {
  const nodes = graph.nodes.map((node) => {
    const label = { [START]: t("start"), [END]: t("end") }[node.id] ?? node.id;
    const columns = label.length + (label.match(/[\u2e80-\uffff]/g)?.length ?? 0);
    return { ...node, label, width: Math.max(84, columns * CHARACTER + 32) };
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

export async function openGraph(name) {
  const graph = await api(`api/graph?${new URLSearchParams({ agent: name })}`);
  const drawing = draw(graph);
  drawing.style.minWidth = `${drawing.width.baseVal.value / 2}px`; // below that, it scrolls
  openDialog(
    name,
    h("p.about", h("span.tag", graph.pattern), graph.description),
    h("div.canvas", drawing),
    h("p.hint", t("Dashed edges are chosen at run time. A sub-agent opens its own graph.")),
  ).classList.add("fitted");
}
