import type { McpUiTheme } from "@modelcontextprotocol/ext-apps";
import { CHEETAH, type Run, type Thing, TRACK_WIDTH } from "./run.ts";

export const SCENE_HEIGHT = 270;
const GROUND = 232;

const PALETTES = {
  light: {
    sky: ["#cfe8f5", "#fff3da"],
    sun: "#fffdf4",
    hills: ["#f3e6c6", "#ecdab0"],
    tree: "#d3bd8c",
    ground: "#a8794a",
    hazard: "#57301d",
    leaf: "#3f5f2c",
  },
  dark: {
    sky: ["#141a3a", "#3d3566"],
    sun: "#e9e6ff",
    hills: ["#332e5c", "#29264d"],
    tree: "#1e1c3d",
    ground: "#14132b",
    hazard: "#c3b4d9",
    leaf: "#7fc79a",
  },
} as const;
const [COAT, BELLY, SPOT, GOLD] = ["#eda12b", "#c47d17", "#3b2410", "#ffd23f"];

const MOUND = new Path2D("M-6 0Q3-30 5-62L9-70 11-98Q15-110 19-98L22-54 26-50Q28-20 36 0Z");
const ROCK = new Path2D("M-2 0 2-16 12-25 24-20 30 0Z");
const BUSH = new Path2D("M0 0A13 13 0 0 1 10-22 17 15 0 0 1 42-23 13 13 0 0 1 54 0Z");
const ACACIA = new Path2D("M-3 0-1-34-16-52H-44Q-36-68-8-70 30-74 46-52H18L4-33 4 0ZM-10-52 1-40 12-52Z");
const BODY = new Path2D(
  "M0-22Q2-30 14-29 28-27 36-30L46-35Q54-39 58-32L62-29Q61-24 53-24L44-21Q38-11 28-14 16-20 8-15 0-14 0-22Z",
);
const SPOTS = "M6-24h.1m5 4h.1m4-5h.1m6 3h.1m6-2h.1m3 6h.1m5-6h.1m4 4h.1m3-7h.1";

type Pen = CanvasRenderingContext2D;
type Palette = (typeof PALETTES)[McpUiTheme];

export function drawScene(pen: Pen, run: Run, theme: McpUiTheme): void {
  const palette = PALETTES[theme];
  const scale = pen.canvas.width / TRACK_WIDTH;
  pen.setTransform(scale, 0, 0, scale, 0, GROUND * scale);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  drawLandscape(pen, run.distance, palette);
  for (const thing of run.things) at(pen, thing.x, -thing.y, () => drawThing(pen, thing, run.seconds, palette));
  at(pen, CHEETAH.x - 6, -run.y, () => drawCheetah(pen, run));
}

function drawLandscape(pen: Pen, distance: number, palette: Palette): void {
  const sky = pen.createLinearGradient(0, -GROUND, 0, 0);
  for (const [stop, colour] of palette.sky.entries()) sky.addColorStop(stop, colour);
  pen.fillStyle = sky;
  pen.fillRect(0, -GROUND, TRACK_WIDTH, GROUND);
  disc(pen, 470, -128, 34, palette.sun);

  for (const [layer, colour] of palette.hills.entries()) {
    const ridge = new Path2D("M0 0");
    for (let x = 0; x <= TRACK_WIDTH; x += 10) {
      const along = x + distance * (0.04 + layer * 0.06) + layer * 400;
      ridge.lineTo(x, -72 + layer * 32 + 16 * Math.sin(along / 95) + 7 * Math.sin(along / 41));
    }
    ridge.lineTo(TRACK_WIDTH, 0);
    fill(pen, ridge, colour);
  }
  for (let x = 200 - ((distance * 0.25) % 340) - 340; x < TRACK_WIDTH + 50; x += 340) {
    at(pen, x, 0, () => fill(pen, ACACIA, palette.tree));
  }
  pen.fillStyle = palette.ground;
  pen.fillRect(0, 0, TRACK_WIDTH, SCENE_HEIGHT);
  for (let x = -(distance % 90); x < TRACK_WIDTH; x += 90) stroke(pen, `M${x} 12h18m26 13h9`, 2, palette.tree);
}

function drawThing(pen: Pen, { kind, x }: Thing, seconds: number, palette: Palette): void {
  if (kind === "coin") {
    disc(pen, 9, -9, 9, BELLY);
    disc(pen, 9, -9, 7 + Math.sin(seconds * 9 + x / 60) / 2, GOLD);
  } else if (kind === "vulture") {
    fill(
      pen,
      new Path2D(`M-4-9 5-14 12-11 26 ${-12 + 20 * Math.sin(seconds * 13)} 28-12 42-13 34-5 12-4Z`),
      palette.hazard,
    );
  } else {
    fill(pen, { rock: ROCK, bush: BUSH, mound: MOUND }[kind], kind === "bush" ? palette.leaf : palette.hazard);
  }
}

function drawCheetah(pen: Pen, { distance, y, climb, crashed }: Run): void {
  const stride = y > 0 ? Math.PI / 2 : distance / 22;
  pen.rotate(crashed ? 0.12 : -climb / 3200);
  const legs = (lag: number, colour: string): void => {
    const reach = Math.sin(stride - lag);
    const lift = Math.abs(reach) * 6;
    stroke(pen, `M38-19l${4 + reach * 6} 9L${38 + reach * 19} ${-2 - lift}`, 4, colour);
    stroke(pen, `M7-20l${3 - reach * 9} 9L${7 - reach * 19} ${-2 - lift}`, 4.5, colour);
  };
  legs(0.7, BELLY);
  const tail = -30 + 3 * Math.cos(stride);
  stroke(pen, `M2-24Q-12-18-22 ${tail}`, 3.5, COAT);
  disc(pen, -22, tail, 2.2, SPOT);
  legs(0, COAT);
  disc(pen, 48, -37, 3, BELLY);
  fill(pen, BODY, COAT);
  stroke(pen, SPOTS, 2.6, SPOT);
  stroke(pen, crashed ? "M52-34l4 4m0-4-4 4" : "M54-32h1l1 5M61-29h.1", 1.6, SPOT);
}

function at(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

function fill(pen: Pen, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

function stroke(pen: Pen, path: string, width: number, colour: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  fill(pen, path, colour);
}
