import { type Score, score } from "../books/score.ts";
import { untidyBooks } from "../books/untidy-books.ts";
import { figure, median, section } from "../harness/figures.ts";
import type { Part } from "../harness/part.ts";

/** The matcher was neither tuned nor tested on the 10,000 seeds from this one. Keep it so. */
const FIRST_SEED = 1_240_001;
const SIZES = [
  { name: "A small firm", lines: 500, booksPerRound: 20 },
  { name: "A busy firm", lines: 5000, booksPerRound: 2 },
  { name: "A very large firm", lines: 50_000, booksPerRound: 1 },
];

/** Reconciles synthetic books whose answer is known. */
export const reconciliation: Part = async ({ rounds, scale }) => {
  const results = [];
  let seed = FIRST_SEED;
  for (const { name, lines, booksPerRound } of SIZES) {
    const size = Math.ceil(lines * scale);
    const scores: Score[] = [];
    while (scores.length < rounds * booksPerRound) scores.push(await score(untidyBooks(seed++, size)));
    const total = (of: (each: Score) => number): number => scores.reduce((sum, each) => sum + of(each), 0);
    const percent = (of: (each: Score) => number): number => (100 * total(of)) / total(({ matchable }) => matchable);
    const [matched, ambiguous] = [percent(({ right }) => right), percent((each) => each.ambiguous)];
    const [wrong, cpuMs] = [total((each) => each.wrong.length), median(scores.map((each) => each.cpuMs))];
    const row = [name, figure(size), figure(scores.length), `${figure(matched, 1)}%`, `${figure(ambiguous, 1)}%`];
    results.push({ matched, wrong, cpuMs, row: [...row, figure(wrong), figure(cpuMs)] });
  }
  const least = Math.min(...results.map(({ matched }) => matched));
  const wrong = results.reduce((sum, each) => sum + each.wrong, 0);
  const seconds = (results.at(-1)?.cpuMs ?? 0) / 1000;
  const headers = ["Books", "Lines a side", "Seeds", "Matched", "Ambiguous", "Wrong", "CPU, ms"];
  return {
    sections: [
      section(
        "Reconciliation",
        headers,
        results.map(({ row }) => row),
      ),
    ],
    targets: [
      { measure: "Reconciliation, lines matched", target: "97%", measured: `${figure(least, 1)}%`, holds: least >= 97 },
      { measure: "Reconciliation, wrong matches", target: "0", measured: figure(wrong), holds: wrong === 0 },
      {
        measure: "Reconciliation of 50,000 lines, CPU",
        target: "5 s",
        measured: `${figure(seconds, 1)} s`,
        holds: seconds <= 5,
      },
    ],
  };
};
