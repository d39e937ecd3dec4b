import "./game.css";
import { Card, type CardProps } from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mountSokinCard } from "../money/mount.ts";
import { advance, jump, newRun, scoreOf, TRACK_WIDTH } from "./run.ts";
import { drawScene, SCENE_HEIGHT } from "./scene.ts";

type Phase = "ready" | "running" | "paused" | "over";

const JUMP_KEYS = [" ", "ArrowUp", "Enter"];
/** A stalled frame slows the game down, rather than carrying the cheetah through a rock. */
const MAX_FRAME_SECONDS = 1 / 25;
/** A jump that came just too late must not wipe the score off the screen. */
const RESTART_DELAY_MS = 400;
const PIXELS_PER_UNIT = 2;

function CheetahDash({ theme }: CardProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const run = useRef(newRun());
  const endedAt = useRef(0);
  const [phase, setPhase] = useState<Phase>("ready");
  const [score, setScore] = useState(0);
  const [best, setBest] = useState(0);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    drawScene(pen, run.current, theme);
    if (phase !== "running") return;
    let last = performance.now();
    let frame = requestAnimationFrame(function step(): void {
      const now = performance.now();
      advance(run.current, Math.min((now - last) / 1000, MAX_FRAME_SECONDS), Math.random);
      last = now;
      drawScene(pen, run.current, theme);
      setScore(scoreOf(run.current));
      if (run.current.crashed) {
        endedAt.current = now;
        setBest((before) => Math.max(before, scoreOf(run.current)));
        setPhase("over");
      } else {
        frame = requestAnimationFrame(step);
      }
    });
    return () => cancelAnimationFrame(frame);
  }, [phase, theme]);

  // Keys reach a frame only while it has the focus.
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!JUMP_KEYS.includes(event.key)) return;
      event.preventDefault();
      if (!event.repeat) press();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  function press(): void {
    // Losing the focus pauses the game, and Safari does not focus a button on a click.
    button.current?.focus({ preventScroll: true });
    if (phase === "running") jump(run.current);
    if (phase === "over") {
      if (performance.now() - endedAt.current < RESTART_DELAY_MS) return;
      run.current = newRun();
      setScore(0);
    }
    setPhase("running");
  }

  const banner = {
    ready: ["Ready to run?", "Press Space or tap to start"],
    running: undefined,
    paused: ["Paused", "Press Space or tap to go on"],
    over: [`${score < best ? "You scored" : "New best:"} ${score}`, "Press Space or tap to run again"],
  }[phase];

  return (
    <Card title="Cheetah Dash" status={{ label: `Best ${best}`, tone: "neutral" }}>
      <div class="game">
        <button
          ref={button}
          type="button"
          aria-label={phase === "running" ? "Jump" : "Run"}
          onPointerDown={press}
          onMouseDown={(event) => event.preventDefault()}
          onBlur={() => phase === "running" && setPhase("paused")}
        >
          <canvas ref={canvas} width={TRACK_WIDTH * PIXELS_PER_UNIT} height={SCENE_HEIGHT * PIXELS_PER_UNIT} />
        </button>
        <p class="score">Score {score}</p>
        <div aria-live="polite">
          {banner && (
            <p class="banner">
              <strong>{banner[0]}</strong> {banner[1]}
            </p>
          )}
        </div>
      </div>
      <footer>Jump again in mid-air to clear a mound. Stay under the vultures.</footer>
    </Card>
  );
}

mountSokinCard("cheetah-dash", CheetahDash);
