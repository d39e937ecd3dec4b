import * as apps from "@modelcontextprotocol/ext-apps";
import { expect, it } from "vitest";
import { EVENTUALLY, openPreview } from "./preview-host.ts";

const SCHEMAS = {
  "ui/initialize": apps.McpUiInitializeRequestSchema,
  "ui/notifications/initialized": apps.McpUiInitializedNotificationSchema,
  "ui/notifications/size-changed": apps.McpUiSizeChangedNotificationSchema,
  "ui/update-model-context": apps.McpUiUpdateModelContextRequestSchema,
};

// Parsing drops what a schema does not know, so equality also catches a misspelt field.
const conforms = (schema, value) => expect(schema.parse(value)).toEqual(value);

it("describes its tools and pages as the MCP Apps package's schemas do", async () => {
  const { signIn } = await openPreview();
  const { sdk, tools } = await signIn("owner", { ui: true });
  const metas = tools.flatMap(({ _meta }) => _meta?.ui ?? []);
  expect(metas.length).toBeGreaterThan(8);
  for (const meta of metas) conforms(apps.McpUiToolMetaSchema, meta);
  const pages = (await sdk.listResources()).resources.filter(({ uri }) => uri.startsWith("ui:"));
  expect(pages.length).toBeGreaterThan(5);
  for (const { mimeType, _meta } of pages) {
    expect(mimeType).toBe(apps.RESOURCE_MIME_TYPE);
    conforms(apps.McpUiResourceMetaSchema, _meta?.ui);
  }
});

it("sends its host only messages that those schemas allow, and calls only tools that a card may", async () => {
  const { page, signIn, press, button, status, modelUpdates } = await openPreview();
  await page.evaluate("window.sent = []; addEventListener('message', ({ data }) => sent.push(data))");
  for (const example of ["Payment", "FX payment", "FX quote", "Batch"]) {
    await press(example);
    if (example === "FX quote") await button("Get Quote").click();
    await button(example === "FX quote" ? "Settle" : "Approve").click();
    await status("Needs approval");
    await expect.poll(modelUpdates, EVENTUALLY).not.toEqual([]);
  }
  const sent = (await page.evaluate("sent")).filter(({ method }) => method);
  expect(new Set(sent.map(({ method }) => method))).toEqual(new Set([...Object.keys(SCHEMAS), "tools/call"]));
  const { tools } = await signIn("owner", { ui: true });
  const callable = tools.filter(({ _meta }) => _meta?.ui?.visibility?.includes("app") ?? true).map(({ name }) => name);
  for (const { method, params } of sent) {
    if (method === "tools/call") expect(callable).toContain(params.name);
    else conforms(SCHEMAS[method], { method, params });
  }
});
