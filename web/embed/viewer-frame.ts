// The script of embed/index.html, the iframe form: the query gives the attributes, and the fragment may be a design.
import { isLink } from "../share/fragment.ts";
import { ATTRIBUTES } from "./attributes.ts";

const viewer = document.createElement("trammel-viewer");
const query = new URLSearchParams(location.search);
viewer.setAttribute("theme", "auto");
for (const name of ATTRIBUTES) {
  const value = query.get(name);
  if (value !== null) viewer.setAttribute(name, value);
}
// A link in `src` whose "#" was not escaped has left its design in this page's own fragment.
if (isLink(location.hash)) viewer.setAttribute("src", location.hash);
addEventListener("hashchange", () => location.reload());

// With a scheme other than its holder's, a frame is opaque, and white would show at the corners.
document.documentElement.style.colorScheme = "light dark";
// The element takes its font from its page, and this one has no other text.
document.body.style.fontFamily = "system-ui, sans-serif";
viewer.style.cssText = "position: fixed; inset: 0";
const usage = "Give this page a design: ?src=ADDRESS, or the part of a share link from its “#” on.";
document.body.append(viewer.hasAttribute("src") ? viewer : usage);
