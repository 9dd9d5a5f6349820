// What an island is engraved from.
import type { Tables } from "@spindrift/client";
import type { Palette } from "../model/palette";
import type { Pen } from "../model/scene";
import type { Port } from "../model/sea";

export type Season = Tables["weather"]["season"];
export type Works = Tables["ports"]["ships_works"];

/** A port as it is to be drawn, which is not the truth when the chart shows someone's beliefs. */
export interface Look {
  port: Port;
  known: boolean;
  haven: boolean;
}

export interface Plate {
  pen: Pen;
  colours: Palette;
  scale: number;
  season: Season;
}
