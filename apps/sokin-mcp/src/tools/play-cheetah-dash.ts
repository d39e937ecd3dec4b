import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { cardUri } from "../cards/resources.ts";

export const playCheetahDash = defineTool({
  name: "play_cheetah_dash",
  title: "Play Cheetah Dash",
  description: "Opens an endless-runner game in a card. Use it only when the user asks to play.",
  annotations: { ...READS, openWorldHint: false },
  card: { uri: cardUri("cheetah-dash") },
  input: {},
  run: () => ({ text: "Cheetah Dash is ready -- use Space or tap to jump, again mid-air to double jump." }),
});
