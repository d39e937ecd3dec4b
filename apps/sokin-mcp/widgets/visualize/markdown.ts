import DOMPurify from "dompurify";
import { Marked, type Token, type Tokens } from "marked";

const TAGS =
  "a blockquote br code del div em h2 h3 h4 h5 h6 hr li ol p pre span strong table tbody td th thead tr ul".split(" ");
const ATTRIBUTES = ["align", "aria-label", "class", "href", "role", "start"];

const escapeHtml = (text: string): string => new Option(text).innerHTML;

const marked = new Marked({
  // HTML is read as plain text, but for <br>: a table cell has no other way to break a line.
  tokenizer: {
    html: () => undefined,
    tag: (source) => (/^<br ?\/?>/i.test(source) ? false : undefined),
    // One tilde means "about" or a range, and must not strike out the figures between two of them.
    del: (source) => (source.startsWith("~~") ? false : undefined),
  },
  renderer: {
    // Fetching an image would tell its owner whatever the model put into the address.
    image: ({ text }) => `<span class="omitted">[${escapeHtml(text ? `image: ${text}` : "image")}]</span>`,
    checkbox: ({ checked }) =>
      `<span class="task" role="img" aria-label="${checked ? "Done" : "To do"}">${checked ? "✓" : ""}</span>`,
  },
});

/** Markdown as inert nodes: no script, style, form or anything that loads. Links keep only web addresses. */
export function renderMarkdown(markdown: string): DocumentFragment {
  const tokens = marked.lexer(markdown);
  nestHeadings(tokens);
  const fragment = DOMPurify.sanitize(marked.parser(tokens), {
    ALLOWED_TAGS: TAGS,
    ALLOWED_ATTR: ATTRIBUTES,
    RETURN_DOM_FRAGMENT: true,
  }) as DocumentFragment;
  for (const link of fragment.querySelectorAll("a")) showDestination(link);
  // These scroll sideways, which a keyboard can do only to what it can focus.
  for (const wide of fragment.querySelectorAll<HTMLElement>("pre, table")) wide.tabIndex = 0;
  return fragment;
}

/** Puts the headings under the card's title, with no level skipped, for those who navigate by them. */
function nestHeadings(tokens: Token[]): void {
  const headings: Tokens.Heading[] = [];
  marked.walkTokens(tokens, (token) => {
    if (token.type === "heading") headings.push(token as Tokens.Heading);
  });
  const depths = [...new Set(headings.map(({ depth }) => depth))].sort();
  for (const heading of headings) heading.depth = Math.min(depths.indexOf(heading.depth) + 2, 6);
}

/** A link's words are the model's, so the site that it leads to is named beside them. */
function showDestination(link: HTMLAnchorElement): void {
  const address = link.getAttribute("href") ?? "";
  if (!/^https?:\/\//i.test(address) || !link.host) link.replaceWith(...link.childNodes);
  else if (link.textContent !== address || link.username) link.after(` (${link.host})`);
}
