import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../state/app.ts";

/** A component whose script is fetched when it is first shown. */
export function lazy<Props extends object = object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  return function Lazy(props: Props): JSX.Element | null {
    const { prompts } = useApp();
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        (thrown: unknown) => prompts.tell("This could not be shown", thrown),
      );
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
