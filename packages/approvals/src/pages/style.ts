/** Follows the style of the sign-in pages. */
export const STYLE = `
:root { --good: #14632f; --good-tint: #e3f5e8; }
@media (prefers-color-scheme: dark) { :root { --good: #94e0ab; --good-tint: #17301f; } }
body:has(nav) { max-width: 46rem; padding-top: clamp(1rem, 4vh, 2.5rem); }
main { padding: clamp(1rem, 4.5vw, 2rem); }
a { color: var(--accent); }
h2 { margin: 1.75rem 0 0; font-size: 1rem; }
nav { display: flex; flex-wrap: wrap; gap: .125rem; margin: 0 0 .75rem; }
nav a { padding: .5rem clamp(.5rem, 3vw, .875rem); border-radius: .5rem; color: var(--soft); font-weight: 600;
  font-size: clamp(.8125rem, 4vw, 1rem); text-decoration: none; }
nav a[aria-current] { background: var(--card); color: var(--text); box-shadow: inset 0 0 0 1px var(--line); }
footer { display: flex; flex-wrap: wrap; gap: .25rem 1rem; align-items: center; justify-content: space-between;
  margin-top: 2rem; padding-top: 1rem; border-top: 1px solid var(--line); color: var(--soft); font-size: .875rem; }
footer button { padding: .25rem 0; border: 0; background: none; color: var(--accent); font: inherit;
  text-decoration: underline; cursor: pointer; }
.eyebrow { display: flex; flex-wrap: wrap; gap: .25rem .625rem; align-items: center; margin: 0 0 .625rem; }
.sum { display: block; font-size: clamp(1.5rem, 7vw, 2.25rem); line-height: 1.2; letter-spacing: -.01em; }
.sum + span { display: block; margin-top: .25rem; font-size: 1.125rem; font-weight: 500; }
.badge { display: inline-block; font-weight: 600; }
.badge.good, .note.good { background: var(--good-tint); color: var(--good); }
.badge.bad, .note.bad { background: var(--bad-tint); color: var(--bad); }
.badge.plain, .note.plain { background: var(--page); color: var(--soft); }
.note { margin-top: 1rem; }
.note ul { margin: 0; padding: 0; list-style: none; font-size: .9375rem; }
.note li { margin-top: .375rem; }
.note a { color: inherit; }
.problem:empty { margin: 0; padding: 0; }
h2 + dl { margin-top: .5rem; }
@media (min-width: 36rem) {
  nav + main dl { display: grid; grid-template-columns: 10rem 1fr; gap: .5rem 1rem; align-items: baseline; }
  nav + main dd + dt { margin: 0; }
}
meter { display: block; width: 100%; height: .375rem; margin-top: .25rem; appearance: none; border-radius: 1rem; background: var(--line); }
meter::-webkit-meter-bar { height: .375rem; border: 0; background: none; }
meter::-webkit-meter-optimum-value { border-radius: 1rem; background: var(--accent); }
meter::-moz-meter-bar { border-radius: 1rem; background: var(--accent); }
.rows { margin: .75rem 0 0; padding: 0; border: 1px solid var(--line); border-radius: .625rem; list-style: none; }
.rows > li { position: relative; display: flex; flex-wrap: wrap; gap: .375rem 1rem; align-items: center; padding: .75rem 1rem; }
.rows > li + li { border-top: 1px solid var(--line); }
.rows > li > :first-child { flex: 1 1 15rem; min-width: 0; font-weight: 600; }
.rows a { text-decoration: none; }
.rows a::after { content: ""; position: absolute; inset: 0; }
.rows li:hover a { text-decoration: underline; }
.rows .actions { margin: 0; }
.rows .actions > * { padding: .375rem 1rem; }
.rows .held { color: var(--note); }
.figure { display: flex; flex-wrap: wrap; gap: .25rem .625rem; align-items: center; font-weight: 600; font-variant-numeric: tabular-nums; }
.empty { margin-top: .75rem; padding: 2rem 1rem; border: 1px dashed var(--edge); border-radius: .625rem; color: var(--soft); text-align: center; }
.filter { display: flex; flex-wrap: wrap; gap: .75rem; align-items: end; margin-top: 1rem; }
.filter .field { flex: 1 1 9.5rem; margin: 0; font-size: .875rem; }
.filter .actions { flex: 1 1 auto; margin: 0; }
.field :is(select, textarea), .filter input { display: block; width: 100%; min-height: 2.875rem; margin: .375rem 0 0; padding: .625rem .75rem;
  border: 1px solid var(--edge); border-radius: .5rem; background: var(--card); color: inherit; font: inherit; font-size: 1rem; }
details { margin-top: 1rem; }
summary { padding: .375rem 0; color: var(--accent); font-weight: 600; }
details .field, details .actions, .switch .actions { margin-top: .75rem; }
.actions .danger { border-color: var(--bad); color: var(--bad); }
.switch { margin-top: .75rem; padding: .5rem 1rem 1rem; border-radius: .625rem; background: var(--page); }
[aria-busy] button { cursor: progress; }`;
