import type { McpUiTheme } from "@modelcontextprotocol/ext-apps";

const PALETTES = {
  light: { page: "#ffffff", fill: "#eef2ff", border: "#8fa3ea", line: "#586173", text: "#111827", alarm: "#fde3e0" },
  dark: { page: "#1a1d23", fill: "#283152", border: "#6b80c9", line: "#a3abb9", text: "#f1f3f6", alarm: "#63282a" },
};
/** Each shows on both pages, and under the light theme's text. Mermaid has twelve slots, and derives any left empty. */
const SERIES = [
  ...["#6b87ea", "#2fa37a", "#e0a030", "#d9665b", "#9c7edb", "#3aa6c4"],
  ...["#c765a3", "#8a95a7", "#8fb03e", "#d98445", "#55bfb0", "#b59a78"],
];

/** Mermaid derives what is not given by darkening, which in the dark theme ends in black on black. */
export function themeVariables(theme: McpUiTheme): Record<string, unknown> {
  const { page, fill, border, line, text, alarm } = PALETTES[theme];
  const all = (colour: string, ...names: string[]): [string, string][] => names.map((name) => [name, colour]);
  return {
    ...Object.fromEntries([
      ...all(page, "background", "pieStrokeColor", "altSectionBkgColor", "doneTaskBkgColor", "edgeLabelBackground"),
      ...all(fill, "primaryColor", "sectionBkgColor", "sectionBkgColor2", "activeTaskBkgColor", "excludeBkgColor"),
      ...all(border, "primaryBorderColor", "taskBorderColor", "activeTaskBorderColor"),
      ...all(line, "lineColor", "gridColor", "doneTaskBorderColor"),
      ...all(text, "textColor", "primaryTextColor", "titleColor", "pieTitleTextColor", "pieLegendTextColor"),
      ...all(text, "taskTextColor", "taskTextOutsideColor", "taskTextDarkColor", "critTextColor"),
      ...SERIES.flatMap((colour, index) => [
        [`pie${index + 1}`, colour],
        [`cScale${index}`, fill],
        [`cScaleInv${index}`, colour],
        [`cScaleLabel${index}`, text],
      ]),
    ]),
    critBkgColor: alarm,
    xyChart: { plotColorPalette: SERIES.join() },
    pieSectionTextColor: PALETTES.light.text,
    pieSectionTextSize: "21px",
    pieLegendTextSize: "21px",
    pieOpacity: 1,
    pieOuterStrokeWidth: "0px",
    darkMode: theme === "dark",
    fontSize: "14px",
  };
}
