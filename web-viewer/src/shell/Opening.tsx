import { useLayoutEffect, useRef } from "preact/hooks";
import { reframe } from "../chart/steering";

/** An empty cell of the deck, by which the camera knows what the cards leave open. */
export function Opening() {
  const cell = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = cell.current!;
    const deck = element.parentElement!;
    const sizes = new ResizeObserver(() => reframe(element.getBoundingClientRect()));
    // The cell can be moved without being resized, so every card is watched.
    const watchCards = () => {
      sizes.disconnect();
      for (const card of deck.children) sizes.observe(card);
    };
    const comings = new MutationObserver(watchCards);
    comings.observe(deck, { childList: true });
    watchCards();
    return () => [sizes, comings].forEach((observer) => observer.disconnect());
  }, []);
  return <div ref={cell} class="opening" />;
}
