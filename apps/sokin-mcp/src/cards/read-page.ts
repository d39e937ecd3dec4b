/** The HTML of `widgets/<name>`. Imported late, so that start-up and memory pay for no page until a host wants it. */
export async function readPage(name: string): Promise<string> {
  return (await import("../../widgets/build/pages.ts")).loadPage(name);
}
