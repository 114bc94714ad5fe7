/** The tools that change nothing. */
export const ONLY_LOOKING = ["help", "inspect", "look", "zoom", "overlay"];
