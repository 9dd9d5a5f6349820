const strokes = {
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",
  wheel: "M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM12 2v20M2 12h20M5 5l14 14M19 5 5 19",
  layers: "M12 4 3 9l9 5 9-5zM3 14l9 5 9-5",
  book: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5zv14",
  buoy: "M12 3v4M8 17l2.5-10h3L16 17zM9 13h6M3 20c3-2 6 2 9 0s6 2 9 0",
  quill: "M4 21 16 8M8 16c-1-7 5-12 13-13 0 8-5 14-13 13z",
  hourglass: "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9",
  target: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM12 11.7v.6",
  bell: "M4 17h16c-2-2-2.5-4-2.5-7a5.5 5.5 0 0 0-11 0c0 3-.5 5-2.5 7zM10 20h4M12 2.5v2",
  spyglass: "m2.5 16 1.5 3 5-2.5-1.5-3zM7.2 13l2.1 4 6-3-2.1-4zM13 9.3l2.6 5.2 6-3L19 6.3z",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  key: "M7.5 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM10.5 13 20 3.5M17 6.5l3 3M14.5 9l2 2",
  eye: "M2 12c3-4.5 6.5-6.5 10-6.5s7 2 10 6.5c-3 4.5-6.5 6.5-10 6.5S5 16.5 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  scroll:
    "M7 4h11a2 2 0 0 1 2 2v2h-4M7 4a2 2 0 0 0-2 2v10M16 6v12a2 2 0 0 1-4 0v-2H3v2a2 2 0 0 0 2 2h9M16 6a2 2 0 0 1 2-2M8.5 8.5h4M8.5 12h4",
  sail: "M12 3v14M12 4c4 2.5 6.5 6 7 10h-7M9.5 7C7 9 5.5 11.5 5 14h4.5zM3 17h18l-3 4H6z",
  gazette: "M7 4h14v13a3 3 0 0 1-3 3H5a2 2 0 0 0 2-2zM7 9H3v9a2 2 0 0 0 2 2M10.5 8h7M10.5 12h7M10.5 16h4",
  map: "M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20",
  podium: "M3 20V13h6M9 20V8h6v12M15 15h6v5H3M12 3v2",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.5-1.8 3M12 18.5v.5",
  close: "m6 6 12 12M18 6 6 18",
  pause: "M8 5v14M9 5v14M15 5v14M16 5v14",
  play: "M7 4.5v15L19 12z",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  wind: "M3 12h18m-5-4 5 4-5 4M3 8.5 6 12l-3 3.5",
};

export type IconName = keyof typeof strokes;

export function Icon({ name, turn = 0 }: { name: IconName; turn?: number }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style={{ rotate: `${turn}rad` }}>
      <path d={strokes[name]} />
    </svg>
  );
}

export function IconButton({ name, label, onClick }: { name: IconName; label: string; onClick: () => void }) {
  return (
    <button class={`plain ${name}`} aria-label={label} title={label} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
}
