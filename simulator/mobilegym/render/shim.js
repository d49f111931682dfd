// Shows a document and reports its boxes. It keeps nothing of one document for the next but parsed stylesheets.
const sheets = new Map();

let scale = "";
let zoom = 1;

function fit(across, down) {
  document.body.style.transform = scale = across === 1 && down === 1 ? "" : `scale(${across},${down})`;
}

// An element's bounds in logical pixels, as [left, top, right, bottom].
function bounds(target) {
  const r = target.getBoundingClientRect();
  return [r.left, r.top, r.right, r.bottom].map((edge) => Math.round((edge / zoom) * 100) / 100);
}

function show(html, styles, ratio) {
  zoom = ratio;
  document.body.style.transform = "";
  const wanted = styles.map(([id, css]) => {
    if (css !== null) {
      sheets.set(id, new CSSStyleSheet());
      sheets.get(id).replaceSync(css);
    }
    return sheets.get(id);
  });
  const active = document.adoptedStyleSheets;
  if (wanted.length !== active.length || wanted.some((sheet, i) => sheet !== active[i])) {
    document.adoptedStyleSheets = wanted;
  }
  document.body.innerHTML = html;
  for (const el of document.querySelectorAll("[data-x],[data-y]")) {
    el.scrollTo(+el.dataset.x || 0, +el.dataset.y || 0);
  }
  const root = document.body.firstElementChild;
  const measured = () => [...root.querySelectorAll("[data-n]")];
  const { dataset } = root;
  const boxes = "ink" in dataset ? measured().map(ink) : "glyphs" in dataset ? glyphs(measured()[dataset.glyphs]) : measure(root);
  document.body.style.transform = scale;
  return JSON.stringify(boxes);
}

function glyphs(field) {
  const boxes = [];
  const range = new Range();
  for (const node of field.querySelector(".k-value > i").childNodes) {
    let at = 0;
    for (const char of node.nodeValue ?? "") {
      range.setStart(node, at);
      range.setEnd(node, (at += char.length));
      boxes.push([bounds(range), bounds(range), 0, false]);
    }
  }
  return boxes;
}

function ink(el) {
  const style = getComputedStyle(el);
  const texts = [...el.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  // Inline runs share their lines, so their bounds overlap by design.
  if (!texts.length || style.display === "inline") return [[0, 0, 0, 0], [0, 0, 0, 0], 0, false];
  const range = new Range();
  range.setStartBefore(texts[0]);
  range.setEndAfter(texts.at(-1));
  const [left, top, right, bottom] = bounds(range);
  const leading = 0.28 * parseFloat(style.fontSize);
  const rect = [left, top + leading, right, bottom - leading];
  const seen = [...rect];
  const scrolls = [false, false];
  for (let outer = el; outer !== document.body; outer = outer.parentElement) {
    scrolls[0] ||= outer.hasAttribute("data-x");
    scrolls[1] ||= outer.hasAttribute("data-y");
    if (getComputedStyle(outer).overflow === "visible") continue;
    bounds(outer).forEach((edge, i) => {
      if (!scrolls[i % 2]) seen[i] = (i < 2 ? Math.max : Math.min)(seen[i], edge);
    });
  }
  const brokenWord = /^[A-Za-z]{2,14}$/.test(range.toString()) && range.getClientRects().length > 1;
  return [rect, seen, 0, brokenWord];
}

// Each box is [rect, clipped, rank, cut] and, for a scroller, [offset, extent]: see protocol.Box.
function measure(root) {
  const boxes = [];

  function visit(el, clip, layer) {
    const style = getComputedStyle(el);
    if (style.position !== "static" || style.transform !== "none") {
      const own = { z: +style.zIndex || 0, boxes: [], above: [] };
      layer.above.push(own);
      layer = own;
    }
    const measured = el.hasAttribute("data-n");
    const clips = style.overflow !== "visible";
    if (measured || clips) {
      const rect = bounds(el);
      const seen = rect.map((edge, i) => (i < 2 ? Math.max : Math.min)(edge, clip[i]));
      if (measured) {
        const spareX = clips ? el.scrollWidth - el.clientWidth : 0;
        const spareY = clips ? el.scrollHeight - el.clientHeight : 0;
        // Glyphs overhang a tight line box by a few pixels without anything being lost.
        const box = [rect, seen, 0, spareX > 0 || spareY > 6];
        if (el.hasAttribute("data-x")) box.push(Math.abs(el.scrollLeft), spareX);
        if (el.hasAttribute("data-y")) box.push(Math.abs(el.scrollTop), spareY);
        boxes.push(box);
        layer.boxes.push(box);
      }
      if (clips) clip = seen;
    }
    for (let child = el.firstElementChild; child; child = child.nextElementSibling) {
      if (child.localName === "div" || child.localName === "span") visit(child, clip, layer);
    }
  }

  let rank = 0;
  function paint(layer) {
    for (const box of layer.boxes) box[2] = rank++;
    layer.above.sort((a, b) => a.z - b.z).forEach(paint);
  }

  const bottom = { boxes: [], above: [] };
  visit(root, bounds(root), bottom);
  paint(bottom);
  return boxes;
}
