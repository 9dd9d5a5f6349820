#pragma once

#include <string_view>

namespace spindrift::sweeps {

// The viewer's paper and ink.
inline constexpr std::string_view page_style = R"css(
:root { color-scheme: light dark; --paper: #f7f0de; --card: #fdf9ee; --rule: #c9bb98; --ink: #2b2620;
  --soft: #635846; --up: #1a5470; --down: #9c2f1c; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #151e28; --card: #1c2733; --rule: #3d4c5b; --ink: #ebe1c8; --soft: #b0ab9b; --up: #8cc6e0;
    --down: #f0a35e; }
}
* { box-sizing: border-box; }
body { max-width: 78rem; margin: 0 auto; padding: 1.5rem clamp(0.75rem, 3vw, 2rem) 3rem; background: var(--paper);
  color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, summary { font-family: Georgia, serif; font-weight: normal; }
h1 { margin: 0 0 0.5rem; font-size: clamp(1.4rem, 4vw, 2rem); line-height: 1.2; }
h2, summary { margin: 2rem 0 0.75rem; padding-bottom: 0.2rem; border-bottom: 1px solid var(--rule); font-size: 1.3rem; }
h2::first-letter { text-transform: uppercase; }
summary { cursor: pointer; }
h3 { margin: 0; font-size: 1rem; }
p { max-width: 48rem; margin: 0.3rem 0; color: var(--soft); }
pre { white-space: pre-wrap; font-size: 0.8rem; }
a { color: inherit; text-decoration-color: var(--rule); }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 30rem), 1fr)); gap: 0.75rem;
  align-items: start; }
article { padding: 0.75rem 0.9rem; border: 1px solid var(--rule); border-radius: 3px; background: var(--card); }
article:target { outline: 2px solid var(--up); }
article p { margin: 0; font-size: 0.875rem; }
table { width: 100%; margin-top: 0.5rem; border-collapse: collapse; table-layout: fixed; font-size: 0.85rem;
  font-variant-numeric: tabular-nums; }
th, td { padding: 0; font-weight: normal; text-align: right; }
th:first-child { padding-right: 0.4rem; text-align: left; }
thead th { color: var(--soft); font-size: 0.75rem; vertical-align: bottom; }
td { white-space: nowrap; }
.name { width: 22%; }
.figure { width: 8.6rem; }
.change { width: 4rem; }
.moved .name { width: 11.5rem; }
tbody tr { color: var(--soft); }
tbody th, tr.level { color: var(--ink); }
tr.up { color: var(--up); font-weight: 600; }
tr.down { color: var(--down); font-weight: 600; }
tr.up td, tr.down td { font-weight: inherit; }
svg { display: block; width: 100%; height: 26px; overflow: visible; fill: currentColor; stroke: currentColor; }
.reference { stroke: var(--soft); stroke-dasharray: 2 2; opacity: 0.6; }
.interval { stroke-width: 3; stroke-linecap: round; opacity: 0.55; }
.mean { stroke: var(--card); }
.run { stroke: none; opacity: 0.35; }
.axis { height: 19px; stroke: var(--rule); }
.axis text { fill: var(--soft); stroke: none; font-size: 10.5px; text-anchor: middle; }
@media (max-width: 34rem) {
  article { padding: 0.6rem; }
  table, thead, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; justify-content: flex-end; column-gap: 0.75rem; }
  th:first-child { flex: 1; }
  .name, .figure, .change, .moved .name { width: auto; }
  thead .plot, tr > :empty:not(:first-child) { display: none; }
  td.plot { order: 1; width: 100%; }
}
)css";

}  // namespace spindrift::sweeps
