"use strict";
// What is drawn over the tiles: a hint, and the stop that a scan has lit. A cell is one unit wide.

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...string} text
 */
function shape(tag, attributes, ...text) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(...text);
  return made;
}

/**
 * The outline of some cells, a little inside them.
 * @param {Cell[]} cells
 * @param {number} inset
 * @param {string} look
 */
function outline(cells, inset, look) {
  const members = new Set(cells.map(String));
  const has = (/** @type {number} */ x, /** @type {number} */ y) => members.has(`${x},${y}`);
  let path = "";
  for (const [x, y] of cells) {
    for (const [outX, outY] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ]) {
      // An edge stops short at an outer corner, and runs on at an inner one.
      const end = (/** @type {number} */ alongX, /** @type {number} */ alongY) => {
        const inner = has(x + alongX + outX, y + alongY + outY);
        const reach = 0.5 + (has(x + alongX, y + alongY) ? Number(inner) * inset : -inset);
        const depth = 0.5 - inset;
        return [x + 0.5 + outX * depth + alongX * reach, y + 0.5 + outY * depth + alongY * reach];
      };
      path += has(x + outX, y + outY) ? "" : `M${end(outY, -outX)}L${end(-outY, outX)}`;
    }
  }
  return [shape("path", { d: path, class: "lining" }), shape("path", { d: path, class: look })];
}

/**
 * @param {Cell} cell
 * @param {number} radius
 */
function circleAt([x, y], radius) {
  const half = (/** @type {number} */ way) => `a${radius},${radius} 0 1 0 ${2 * way * radius},0`;
  return `M${x + 0.5 - radius},${y + 0.5}${half(1)}${half(-1)}`;
}

/** @param {string} letter */
function lookOfGroup(letter) {
  const colours = 6;
  return `group${(letter.charCodeAt(0) - "A".charCodeAt(0)) % colours}`;
}

/** @param {HintStage["groups"]} groups */
function drawGroups(groups) {
  /** @type {Map<string, number>} */
  const lettersOn = new Map();
  return groups.flatMap(({ letter, cells }, place) => {
    // Groups may overlap, so each has a depth of its own, and its letter takes the emptiest cell.
    const crowd = (/** @type {Cell} */ cell) => lettersOn.get(String(cell)) || 0;
    const home = cells.reduce((best, cell) => (crowd(cell) < crowd(best) ? cell : best));
    const [x, y] = [home[0] + 0.22 + crowd(home) * 0.28, home[1] + 0.5];
    lettersOn.set(String(home), crowd(home) + 1);
    const look = lookOfGroup(letter);
    return [
      ...outline(cells, 0.05 + (place % 3) * 0.06, look),
      shape("text", { x, y, class: look }, letter),
    ];
  });
}

/** @param {HintStage["path"]} path */
function drawPath(path) {
  const legOf = (/** @type {Cell[]} */ [[x, y], [toX, toY]]) => {
    const [across, down] = [toX - x, toY - y];
    if (across === 0 && down === 0) {
      return circleAt([x, y], 0.34);
    }
    // An arrow that keeps to its right, so that a way back does not hide the way there.
    const at = (/** @type {number} */ along, /** @type {number} */ aside) => [
      x + 0.5 + across * along - down * aside,
      y + 0.5 + down * along + across * aside,
    ];
    return `M${at(0.3, 0.1)}L${at(0.8, 0.1)}M${at(0.66, -0.02)}L${at(0.8, 0.1)}L${at(0.66, 0.22)}`;
  };
  const d = path.map(legOf).join("");
  return [shape("path", { d, class: "lining" }), shape("path", { d, class: "route" })];
}

/** @param {HintStage | null} hint */
function drawHint(hint) {
  const each = (
    /** @type {Cell[]} */ cells,
    /** @type {number} */ inset,
    /** @type {string} */ look
  ) => cells.flatMap((cell) => outline([cell], inset, look));
  const ring = (/** @type {Cell} */ [x, y]) =>
    ["lining", "evidence"].map((look) => shape("path", { d: circleAt([x, y], 0.43), class: look }));
  byId("hint-marks").replaceChildren(
    ...(hint === null
      ? []
      : [
          ...(hint.chequered
            ? [shape("rect", { width: "100%", height: "100%", fill: "url(#chequer)" })]
            : []),
          ...(hint.path.length > 0
            ? []
            : hint.good.map(([x, y]) =>
                shape("rect", {
                  x: x + 0.22,
                  y: y + 0.22,
                  width: 0.56,
                  height: 0.56,
                  class: "green",
                })
              )),
          ...hint.evidence.flatMap(ring),
          ...each(hint.maybeMines, 0.3, "bad supposed"),
          ...each(hint.maybeSafe, 0.3, "good supposed"),
          ...each(hint.bad, 0.22, "bad"),
          ...hint.bad.map((cell) => shape("path", { d: circleAt(cell, 0.13), class: "mine" })),
          ...each(hint.good, hint.path.length > 0 ? 0.06 : 0.22, "good"),
          ...drawGroups(hint.groups),
          ...drawPath(hint.path),
        ])
  );
}

/** @param {View} view */
function drawNeeds({ cursor, needs }) {
  const [x, y] = cursor || [0, 0];
  const text = needs !== null && needs > 0 ? [`+${needs}`] : [];
  byId("needs").replaceChildren(shape("text", { x: x + 0.58, y: y + 0.3, class: "soon" }, ...text));
}

/** @param {Scan | null} scan */
function drawScan(scan) {
  const numbers = (scan ? scan.next : []).flatMap((cells, place) =>
    cells.length === 1
      ? [
          shape(
            "text",
            { x: cells[0][0] + 0.7, y: cells[0][1] + 0.9, class: "soon" },
            `${place + 1}`
          ),
        ]
      : []
  );
  byId("scan-marks").replaceChildren(...numbers, ...outline(scan ? scan.cells : [], 0.07, "lit"));
}
