export const STYLE = `
:root { color-scheme: light dark; --page: #f4f5f7; --card: #fff; --text: #161a20; --soft: #545d6b; --line: #d9dde3;
  --edge: #7b8494; --accent: #1a56cc; --on-accent: #fff; --tint: #f0f4fd; --bad: #a3201a; --bad-tint: #fdf1f0;
  --note: #6b4700; --note-tint: #fcefcc; }
@media (prefers-color-scheme: dark) {
  :root { --page: #101318; --card: #1a1e25; --text: #eceef2; --soft: #a6aebb; --line: #333a45; --edge: #7b8494;
    --accent: #8ab2ff; --on-accent: #0c1730; --tint: #1f2839; --bad: #ffb1aa; --bad-tint: #38201f;
    --note: #f3d489; --note-tint: #382e14; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 32rem; padding: clamp(1rem, 6vh, 4rem) 1rem 2rem; background: var(--page);
  color: var(--text); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
header { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; justify-content: space-between;
  margin: 0 .25rem .75rem; font-weight: 600; }
.badge { padding: .125rem .625rem; border-radius: 1rem; background: var(--note-tint); color: var(--note); font-size: .8125rem; }
main { padding: clamp(1.25rem, 5vw, 2rem); border: 1px solid var(--line); border-radius: .875rem; background: var(--card); }
h1 { margin: 0 0 .5rem; font-size: 1.375rem; line-height: 1.3; }
p { margin: .5rem 0 0; }
small, .soft, dt { color: var(--soft); font-size: .875rem; font-weight: 400; }
small { display: block; }
dl { margin: 1.25rem 0 0; padding: .875rem 1rem; border-radius: .625rem; background: var(--page); }
dd { margin: 0; font-weight: 600; }
dd + dt { margin-top: .625rem; }
fieldset, .field { min-width: 0; margin: 1.25rem 0 0; padding: 0; border: 0; }
legend, .field label { display: block; padding: 0; font-weight: 600; }
.option { display: flex; gap: .75rem; margin-top: .5rem; padding: .625rem .875rem; border: 1px solid var(--line);
  border-radius: .625rem; cursor: pointer; }
.option:has(:checked) { border-color: var(--accent); background: var(--tint); }
.option input { flex: none; width: 1.125rem; height: 1.125rem; margin: .1875rem 0 0; accent-color: var(--accent); }
.field input { width: 100%; margin: .5rem 0 .375rem; padding: .625rem .75rem; border: 1px solid var(--edge);
  border-radius: .5rem; background: none; color: inherit; font: inherit; }
.problem { margin-top: 1rem; padding: .75rem 1rem; border-radius: .625rem; background: var(--bad-tint); color: var(--bad); }
.note { margin-top: 1.25rem; padding: .75rem 1rem; border-radius: .625rem; background: var(--note-tint); color: var(--note); }
summary { cursor: pointer; }
.problem + p { margin-top: 1rem; }
.actions { display: flex; flex-wrap: wrap; gap: .75rem; margin-top: 1.5rem; }
.actions > * { flex: 1 1 auto; padding: .625rem 1.25rem; border: 1px solid var(--edge); border-radius: .5rem;
  background: none; color: inherit; font: inherit; font-weight: 600; text-align: center; text-decoration: none; cursor: pointer; }
.actions .primary { flex-grow: 3; border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }`;
