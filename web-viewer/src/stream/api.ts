// Generated from the server's OpenAPI document by scripts/regenerate.

export interface paths {
    "/api/v1": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The routes under /api/v1 */
        get: operations["listRoutes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/almanac": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sea's totals */
        get: operations["getAlmanac"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/branches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save a moment as a new world file, beside this one */
        post: operations["saveBranch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/clock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pause, resume or change speed */
        post: operations["setClock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/digest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** SHA-256 of the whole state */
        get: operations["getDigest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/drafts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Generate a sea under the default rules and give its islands and lanes; nothing is kept */
        post: operations["drawDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/drills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What can be chosen for a drill */
        get: operations["listDrills"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/drills/compare": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Two drill reports side by side */
        post: operations["compareDrills"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/event-kinds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every kind of event */
        get: operations["listEventKinds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The chronicle, newest first */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/intents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Act on the world; answered once the intent is durable */
        post: operations["sendIntent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/lanes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The size of the net of lanes, and its pins and links */
        get: operations["getLanes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This document */
        get: operations["getOpenApi"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/pilot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The pilot book's entry for the cell that holds a point */
        get: operations["getPilotEntry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The players, and whether more may sign on */
        get: operations["listPlayers"];
        put?: never;
        /** Sign on, and be given a sloop, a purse and a token */
        post: operations["signOn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One player, and what has lately befallen her ship */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/players/{id}/helm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What one captain knows; for that player or an admin */
        get: operations["getHelm"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Ports */
        get: operations["listPorts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One port */
        get: operations["getPort"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ports/{id}/beliefs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sea as that port believes it to be */
        get: operations["getPortBeliefs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ports/{id}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The logbook, newest first. A page may be short, since what its keeper could not know is left out */
        get: operations["getPortLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ports/{id}/visitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The visitation that is running at a port, or from which it is resting */
        get: operations["getPortVisitation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/route": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The best way from a point to a port or another point; with neither, to the nearest port */
        get: operations["getRoute"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Ports and ships by their own name or their ruler's or captain's, best first */
        get: operations["search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/series": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Daily figures */
        get: operations["getSeries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ships": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Ships afloat */
        get: operations["listShips"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ships/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One ship, afloat or lost */
        get: operations["getShip"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ships/{id}/beliefs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sea as that ship's captain believes it to be */
        get: operations["getShipBeliefs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/ships/{id}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The logbook, newest first. A page may be short, since what its keeper could not know is left out */
        get: operations["getShipLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The world and its clock */
        get: operations["getStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The history that can be rewound to, and its great events */
        get: operations["getTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/visitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Visitations that have ended, newest first */
        get: operations["listVisitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/visitations/running": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Visitations that are running */
        get: operations["listRunningVisitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/visitations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One visitation, running or ended */
        get: operations["getVisitation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the process answers */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Figures for Prometheus */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the world is being served; 503 gives the reason if not */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @enum {string} */
        Aim: "usual" | "hull" | "rig";
        /** @description The sea's totals */
        Almanac: {
            /** @description How many ports have each */
            fortunes: {
                besieged: number;
                blockaded: number;
                haven: number;
                hungry: number;
                in_revolt: number;
                lawless: number;
                poor: number;
                restless: number;
                starving: number;
                steady: number;
                thriving: number;
            };
            /** @description In treasuries */
            gold: number;
            havens: number;
            lawlessness: number;
            loyalty: number;
            merchants: number;
            people: number;
            pirates: number;
            ports: number;
            prices: {
                ale: number;
                clothing: number;
                fiber: number;
                food: number;
                grain: number;
                iron: number;
                luxuries: number;
                meat: number;
                precious_metal: number;
                ships: number;
                weapons: number;
                wood: number;
            };
            privateers: number;
            /** @description This and the next three are means over ports */
            prosperity: number;
            season: components["schemas"]["Season"];
            storms: number;
            tick: number;
        };
        /** @enum {string} */
        Arc: "ahead" | "astern";
        Branch: {
            file: string;
            tick: number;
        };
        /** @enum {string} */
        Cause: "none" | "chance" | "contagion" | "blockade" | "no_ships" | "poverty" | "shortage" | "bought" | "beach_built" | "haven_built" | "foundered" | "storm" | "gunfire" | "scuttled" | "shore_guns" | "starved" | "paid_off" | "hunger" | "hardship" | "graft" | "disorder" | "own_choice" | "seized" | "mutiny" | "haven_fell" | "purse_spent" | "stocked" | "expired" | "rain" | "food" | "care" | "ritual" | "favouritism";
        /** @description A port's contract, as it is offered to a captain */
        Charter: {
            days_left: number;
            good: components["schemas"]["Good"];
            port: components["schemas"]["Mention"];
            purse: number;
            reward: number;
        };
        Clock: {
            /** @description Over the last two seconds */
            achieved_speed: number;
            /** @description Who last changed the clock */
            by: string | null;
            day: number;
            /** @description Why the world cannot go on, if it cannot */
            held: string | null;
            paused: boolean;
            speed: number;
            tick: number;
            /** @description Relays' viewers included */
            viewers: number;
        };
        /** @enum {string} */
        Code: "bad_request" | "unauthorized" | "forbidden" | "not_found" | "method_not_allowed" | "refused" | "too_large" | "too_many_requests" | "unavailable" | "internal" | "upgrade_required";
        Column: {
            choices?: string[];
            movement?: components["schemas"]["Movement"];
            name: string;
            /** @description Steps on the wire */
            per_unit?: number;
            tolerance?: number;
            type: components["schemas"]["FieldType"];
        };
        /** @enum {string} */
        Compass: "north" | "north_east" | "east" | "south_east" | "south" | "south_west" | "west" | "north_west";
        /** @enum {string} */
        Creed: "uncertain" | "care" | "ritual" | "favouritism";
        /** @enum {string} */
        DeedKind: "took_gift" | "gave_gift" | "took_offering" | "prayed" | "withdrew" | "collected";
        Description: {
            channels: string[];
            height: number;
            islands: number;
            levels: components["schemas"]["Level"][];
            links: {
                meaning: string;
                name: string;
            }[];
            overlays: components["schemas"]["Overlay"][];
            seed: string;
            tables: components["schemas"]["Layout"][];
            width: number;
        };
        Digest: {
            digest: string;
            tick: number;
        };
        /** @enum {string} */
        Doctrine: "lays_alongside" | "makes_passes" | "weighs_the_odds";
        /** @description Every island and lane of a sea, for the chart editor */
        Draft: {
            coverage: number;
            height: number;
            /** @description Straight stretches, each as the x and y of one end and then of the other */
            lanes: number[][];
            ports: components["schemas"]["DraftIsland"][];
            seed: string;
            width: number;
        };
        DraftIsland: {
            coast: number[];
            id: number;
            name: string;
            x: number;
            y: number;
        };
        DrillCatalogue: {
            doctrines: {
                name: components["schemas"]["Doctrine"];
                summary: string;
                title: string;
            }[];
            highest_tier: number;
            hulls: {
                guns: number;
                name: components["schemas"]["HullClass"];
            }[];
            modes: {
                name: components["schemas"]["DrillMode"];
                summary: string;
                title: string;
            }[];
            scenarios: {
                name: components["schemas"]["DrillScenario"];
                summary: string;
                title: string;
            }[];
            twists: {
                name: components["schemas"]["Twist"];
                summary: string;
                title: string;
                /** @description The first that has it */
                wave: number;
            }[];
        };
        DrillComparison: {
            /** @description What makes them unlike */
            differing: components["schemas"]["DrillContrast"][];
            likeness: components["schemas"]["Likeness"];
            /** @description None has a difference if they are unlike */
            rows: components["schemas"]["DrillContrast"][];
        };
        DrillContrast: {
            /** @description This less that */
            difference?: number;
            field: string;
            that: (number | string | boolean) | null;
            this: (number | string | boolean) | null;
        };
        /** @enum {string} */
        DrillHelm: "mate" | "you";
        /** @enum {string} */
        DrillMode: "scenario" | "sparring" | "waves";
        /** @enum {string} */
        DrillPhase: "fighting" | "between_rounds" | "over";
        DrillReport: {
            ending: components["schemas"]["FightEnding"];
            figures: {
                bounty_gold: number;
                first_kill_seconds: number | null;
                kills: number;
                last_kill_seconds: number | null;
                lowest: {
                    guns: number;
                    hull: number;
                    morale: number;
                    rig: number;
                };
                prizes: number;
                range: {
                    closest: number;
                    p10: number;
                    p50: number;
                    p90: number;
                };
                seconds: number;
                them: {
                    answering: {
                        broadsides: number;
                        damage: {
                            hull: number;
                            rig: number;
                        };
                        volleys: number;
                    };
                    attack_runs: number;
                    attacking: {
                        broadsides: number;
                        damage: {
                            hull: number;
                            rig: number;
                        };
                        volleys: number;
                    };
                    guns_bearing_share: number;
                    weather_gauge_share: number;
                };
                you: {
                    answering: {
                        broadsides: number;
                        damage: {
                            hull: number;
                            rig: number;
                        };
                        volleys: number;
                    };
                    attack_runs: number;
                    attacking: {
                        broadsides: number;
                        damage: {
                            hull: number;
                            rig: number;
                        };
                        volleys: number;
                    };
                    guns_bearing_share: number;
                    weather_gauge_share: number;
                };
            };
            opening: {
                arc: components["schemas"]["Arc"];
                cone_degrees: number;
                divisions: {
                    arc: components["schemas"]["Arc"];
                    furthest: number;
                    in_gun_range: number;
                    nearest: number;
                    ships: number;
                    spread_degrees: number;
                }[];
                furthest: number;
                in_gun_range: number;
                nearest: number;
                range: number;
                widest_bearing: number;
                wind_bearing: number;
                wind_strength: number;
            };
            opponents: {
                attack_runs: number;
                broadsides: number;
                dealt: {
                    hull: number;
                    rig: number;
                };
                fate: components["schemas"]["ShipFate"];
                hull_class: components["schemas"]["HullClass"];
                name: string;
                scuttled: boolean;
                seconds: number;
                taken: {
                    hull: number;
                    rig: number;
                };
                volleys: number;
            }[];
            opposition: {
                arc: components["schemas"]["Arc"];
                boldness: number;
                gunnery: number;
                guns: number;
                hull: number;
                hull_class: components["schemas"]["HullClass"];
                name: string;
                rig: number;
                role: components["schemas"]["Role"];
                seamanship: number;
            }[];
            revision: number;
            round: number;
            rules: string;
            scuttled: boolean;
            setup: {
                doctrine: components["schemas"]["Doctrine"];
                first_wave: number | null;
                gunnery: number;
                guns: number | null;
                helm: components["schemas"]["DrillHelm"];
                hull_class: components["schemas"]["HullClass"];
                mode: components["schemas"]["DrillMode"];
                scenario: components["schemas"]["DrillScenario"] | null;
                seamanship: number;
                seed: string;
                tier: number | null;
            };
            twists: components["schemas"]["Twist"][];
            version: number;
        };
        /** @enum {string} */
        DrillScenario: "lone_privateer" | "lone_pirate" | "pirate_pair" | "pirate_pack" | "navy_patrol" | "ambush" | "as_they_come";
        DrillSetup: {
            doctrine: components["schemas"]["Doctrine"];
            first_wave: number | null;
            gunnery: number;
            guns: number | null;
            helm: components["schemas"]["DrillHelm"];
            hull_class: components["schemas"]["HullClass"];
            mode: components["schemas"]["DrillMode"];
            scenario: components["schemas"]["DrillScenario"] | null;
            seamanship: number;
            seed: string;
            tier: number | null;
        };
        DrillStatus: {
            opponents: components["schemas"]["Fighter"][];
            phase: components["schemas"]["DrillPhase"];
            /** @description Those still kept, after the first `reports_seen` */
            reports: components["schemas"]["DrillReport"][];
            reports_made: number;
            /** @description The wave, or the bout */
            round: number;
            setup: components["schemas"]["DrillSetup"];
            ship: components["schemas"]["Fighter"] | null;
            twists: components["schemas"]["Twist"][];
        };
        /** @description An entry in the chronicle */
        Event: {
            data: components["schemas"]["EventData"];
            day: number;
            /** @description From 0 to 100. From 40 it is news */
            importance: number;
            kind: components["schemas"]["EventKind"];
            /** @description Where the names are in `text` */
            links: components["schemas"]["Link"][];
            other_port: number | null;
            other_ship: number | null;
            port: number | null;
            /** @description From 1, and never reused */
            seq: number;
            ship: number | null;
            text: string;
            tick: number;
            x: number;
            y: number;
        };
        /** @description The parties as they were, and the figures. What is empty or 0 is left out */
        EventData: {
            /** @description Its kind, in /api/v1/event-kinds, says of what */
            amount?: number;
            cause?: components["schemas"]["Cause"];
            /** @description Who gave up command */
            former?: {
                id: number | null;
                name: string;
                office: components["schemas"]["Office"];
            };
            /** @description Its kind says what it was for */
            gold?: number;
            good?: components["schemas"]["Good"];
            other_port?: {
                id: number | null;
                keeper: {
                    id: number | null;
                    name: string;
                    office: components["schemas"]["Office"];
                };
                name: string;
            };
            other_ship?: {
                home: number | null;
                hull_class: components["schemas"]["HullClass"];
                id: number | null;
                keeper: {
                    id: number | null;
                    name: string;
                    office: components["schemas"]["Office"];
                };
                name: string;
                role: components["schemas"]["Role"];
            };
            /** @description Parties that have no field of their own, such as a storm */
            others?: {
                keeper: {
                    id: number | null;
                    name: string;
                    office: components["schemas"]["Office"];
                } | null;
                name: string;
                part: components["schemas"]["Part"];
                subject: {
                    id: number;
                    kind: components["schemas"]["SubjectKind"];
                };
            }[];
            port?: {
                id: number | null;
                keeper: {
                    id: number | null;
                    name: string;
                    office: components["schemas"]["Office"];
                };
                name: string;
            };
            ship?: {
                home: number | null;
                hull_class: components["schemas"]["HullClass"];
                id: number | null;
                keeper: {
                    id: number | null;
                    name: string;
                    office: components["schemas"]["Office"];
                };
                name: string;
                role: components["schemas"]["Role"];
            };
            /** @description A name. Its kind says of what */
            subject?: string;
        };
        /** @enum {string} */
        EventKind: "season" | "storm" | "lanes_rewoven" | "signed_on" | "started_again" | "made_port" | "cargo_bought" | "cargo_sold" | "contract_taken" | "contract_kept" | "contract_broken" | "colours_struck" | "mate_took_helm" | "famine" | "famine_ended" | "chance_event" | "chance_event_ended" | "migration" | "ship_launched" | "ship_lost" | "ship_overdue" | "ship_returned" | "blown_adrift" | "hove_to" | "aid_at_sea" | "rich_voyage" | "promotion" | "captain_retired" | "voyage_ordered" | "mutiny" | "mutiny_quelled" | "captain_deposed" | "desertion" | "turned_pirate" | "battle" | "broke_off" | "plunder" | "prize_taken" | "prize_recovered" | "raid" | "blockade" | "bounty_posted" | "bounty_paid" | "privateer_commissioned" | "privateer_stood_down" | "rebellion" | "rebellion_quelled" | "overthrow" | "succession" | "scandal" | "tax_raised" | "tax_cut" | "tariff_set" | "exports_held" | "garrison_raised" | "hull_ordered" | "festival" | "public_works" | "development" | "workshop_built" | "workshop_demolished" | "workshop_switched" | "workshop_repaired" | "haven_fell" | "siege" | "haven_redeemed" | "alliance" | "alliance_ended" | "rivalry" | "embargo" | "embargo_lifted" | "betrayal" | "turned_away" | "aid_convoy" | "contract_posted" | "contract_closed" | "visitation_began" | "miracle" | "visitation_ended" | "word_of_miracle" | "stores_bought" | "guns_bought" | "yard_paid" | "crew_paid" | "reward_paid" | "loan_taken" | "loan_repaid" | "stake_reclaimed";
        /** @description What events of one kind hold */
        EventKindRow: {
            /** @description Null if it has none */
            amount: components["schemas"]["Sense"] | null;
            /** @description Those that it may have. An event's data leaves out `none` */
            causes: components["schemas"]["Cause"][];
            /** @description Whether it names who gave up command */
            former: components["schemas"]["Presence"];
            /** @description Null if it has none */
            gold: components["schemas"]["Sense"] | null;
            /** @description Whether it names a good */
            good: components["schemas"]["Presence"];
            /** @description The usual; from 40 it is news */
            importance: number;
            kind: components["schemas"]["EventKind"];
            parties: components["schemas"]["EventParty"][];
            /** @description Null if it has none */
            subject: components["schemas"]["Sense"] | null;
        };
        /** @description A part that a subject plays in a kind of event */
        EventParty: {
            part: components["schemas"]["Part"];
            /** @description An event stored by an older release may lack it even so */
            required: boolean;
        };
        /** @enum {string} */
        FieldType: "number" | "flag" | "choice" | "id" | "text" | "json" | "bytes";
        /** @enum {string} */
        FightEnding: "opposition_gone" | "sunk" | "taken" | "struck" | "escaped" | "time_up" | "quit";
        Fighter: {
            guns: number;
            hull: number;
            hull_class: components["schemas"]["HullClass"];
            id: number;
            name: string;
            rig: number;
            x: number;
            y: number;
        };
        /** @enum {string} */
        Goal: "idle" | "rest" | "harvest" | "collect" | "draw_water" | "share" | "worship" | "withdraw" | "go_home";
        /** @enum {string} */
        Good: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
        /** @enum {string} */
        Halt: "arrived" | "encounter" | "ordered" | "no_way" | "storm" | "port_closed" | "disabled";
        Hamlet: {
            centre: {
                x: number;
                y: number;
            };
            crop: number;
            field: {
                x: number;
                y: number;
            };
            food: number;
            id: number;
            name: string;
            water: number;
            wet: boolean;
        };
        Helm: {
            /** @description Each good aboard */
            cargo: {
                good: components["schemas"]["Good"];
                /** @description What a unit of it cost */
                paid: number;
                quantity: number;
            }[];
            contract: components["schemas"]["Charter"] | null;
            most_stops: number;
            passage: components["schemas"]["Passage"] | null;
            player: {
                debt: number;
                furthest_wave: number;
                helm: components["schemas"]["Helmsman"];
                id: number;
                /** @description The last three things to befall her ship, oldest first */
                incidents: components["schemas"]["Incident"][];
                /** @description Until she starts again */
                lost_ship: {
                    id: number;
                    /** @description Null if she was lost before incidents were kept */
                    name: string | null;
                } | null;
                name: string;
                repayment: number;
                role: components["schemas"]["Role"] | null;
                ship: components["schemas"]["Mention"] | null;
                ships_lost: number;
                /** @description The tick */
                signed_on: number;
            };
            /** @description The quay where she lies, with its market */
            port: components["schemas"]["Quay"] | null;
            /** @description Ports nearby or in her book, with what she has heard of each */
            ports: components["schemas"]["KnownPort"][];
            /** @description By kind of intent */
            refusals: {
                aim: components["schemas"]["Objection"] | null;
                arm: components["schemas"]["Objection"] | null;
                break_off: components["schemas"]["Objection"] | null;
                hand_over: components["schemas"]["Objection"] | null;
                provision: components["schemas"]["Objection"] | null;
                raise_black_flag: components["schemas"]["Objection"] | null;
                repair: components["schemas"]["Objection"] | null;
                start_again: components["schemas"]["Objection"] | null;
                steer: components["schemas"]["Objection"] | null;
                strike: components["schemas"]["Objection"] | null;
                take_commission: components["schemas"]["Objection"] | null;
                take_contract: components["schemas"]["Objection"] | null;
            };
            /** @description Ships in sight */
            sails: components["schemas"]["Sail"][];
            /** @description Null once she is lost */
            ship: components["schemas"]["OwnShip"] | null;
            /** @description What is left of a planned voyage */
            stops: components["schemas"]["Mention"][];
            tick: number;
        };
        /** @enum {string} */
        Helmsman: "captain" | "mate" | "nobody";
        /** @enum {string} */
        History: "helped" | "shrine" | "excluded" | "ordinary";
        /** @enum {string} */
        HullClass: "sloop" | "brig" | "galleon";
        Incident: {
            kind: components["schemas"]["EventKind"];
            links: components["schemas"]["Link"][];
            text: string;
            tick: number;
        };
        Intent: {
            /** @constant */
            kind: "set_voyage";
            ship?: number | null;
            stops?: {
                buy?: {
                    /** @enum {unknown} */
                    good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
                    quantity?: number;
                }[];
                port?: number | null;
                sell?: {
                    /** @enum {unknown} */
                    good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
                    quantity?: number;
                }[];
            }[];
        } | {
            /** @constant */
            kind: "reweave";
            links?: {
                from?: {
                    pin?: number | null;
                    port?: number | null;
                };
                to?: {
                    pin?: number | null;
                    port?: number | null;
                };
            }[];
            pins?: {
                junction?: boolean;
                x?: number;
                y?: number;
            }[];
        } | {
            /** @constant */
            kind: "begin_visitation";
            player?: number | null;
            port?: number | null;
        } | {
            /** @constant */
            kind: "cast";
            miracle?: ("rain" | "food") | null;
            player?: number | null;
            port?: number | null;
            x?: number | null;
            y?: number | null;
        } | {
            /** @constant */
            kind: "sign_on";
            name?: string;
            port?: number | null;
            token_hash?: string;
        } | {
            /** @constant */
            kind: "set_sign_on";
            most_players?: number | null;
            open?: boolean | null;
        } | {
            id?: number | null;
            /** @constant */
            kind: "remove_player";
        } | {
            /** @constant */
            kind: "start_again";
            player?: number | null;
            port?: number | null;
        } | {
            /** @constant */
            kind: "record_wave";
            player?: number | null;
            wave?: number;
        } | {
            /** @constant */
            kind: "hand_over";
            player?: number | null;
            ship?: number | null;
            /** @enum {unknown} */
            to?: "mate" | "captain";
        } | {
            /** @constant */
            kind: "plan_voyage";
            player?: number | null;
            ship?: number | null;
            stops?: {
                buy?: {
                    /** @enum {unknown} */
                    good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
                    quantity?: number;
                }[];
                port?: number | null;
                sell?: {
                    /** @enum {unknown} */
                    good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
                    quantity?: number;
                }[];
            }[];
        } | {
            /** @constant */
            kind: "sail_to";
            player?: number | null;
            point?: {
                x?: number;
                y?: number;
            } | null;
            port?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "travel";
            player?: number | null;
            point?: {
                x?: number;
                y?: number;
            } | null;
            port?: number | null;
            ship?: number | null;
        } | {
            heading?: number | null;
            /** @constant */
            kind: "steer";
            player?: number | null;
            sail?: number | null;
            ship?: number | null;
        } | {
            good?: ("grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships") | null;
            /** @constant */
            kind: "buy";
            player?: number | null;
            quantity?: number | null;
            ship?: number | null;
        } | {
            good?: ("grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships") | null;
            /** @constant */
            kind: "sell";
            player?: number | null;
            quantity?: number | null;
            ship?: number | null;
        } | {
            days?: number | null;
            /** @constant */
            kind: "provision";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "repair";
            player?: number | null;
            ship?: number | null;
        } | {
            guns?: number | null;
            /** @constant */
            kind: "arm";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "take_contract";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "take_commission";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "attack";
            player?: number | null;
            ship?: number | null;
            target?: number | null;
        } | {
            /** @constant */
            kind: "break_off";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @enum {unknown} */
            at?: "usual" | "hull" | "rig";
            /** @constant */
            kind: "aim";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "strike";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "raise_black_flag";
            player?: number | null;
            ship?: number | null;
        };
        /** @description What is the same on every island */
        IslandGround: {
            costs: {
                food: number;
                rain: number;
            };
            crossing: {
                x: number;
                y: number;
            };
            height: number;
            shrine: {
                x: number;
                y: number;
            };
            steps_per_day: number;
            well: {
                x: number;
                y: number;
            };
            width: number;
            witness_range: number;
        };
        Islander: {
            arrived: boolean;
            belief: components["schemas"]["Creed"];
            belief_text: string;
            carried_food: number;
            carried_water: number;
            cause: string;
            conviction: number;
            doing: string;
            goal: components["schemas"]["Goal"];
            hamlet: number;
            history: components["schemas"]["History"];
            history_text: string;
            home: {
                x: number;
                y: number;
            };
            hunger: number;
            id: number;
            memories: components["schemas"]["Memory"][];
            /** @description The miracle that the errand comes of */
            miracle: number | null;
            motive: components["schemas"]["Motive"];
            name: string;
            private_food: number;
            thirst: number;
            traits: {
                generosity: number;
                grievance: number;
                piety: number;
            };
            x: number;
            y: number;
        };
        KnownPort: {
            id: number;
            name: string;
            news: {
                age_days: number;
                contract: components["schemas"]["Good"] | null;
                danger: number;
                haven: boolean;
                hearsay: boolean;
                /** @description By good */
                prices: {
                    [key: string]: number;
                } | null;
            } | null;
            refusal: components["schemas"]["Objection"] | null;
            x: number;
            y: number;
        };
        LaneLink: {
            from: {
                /** @description Its place in pins, from 0 */
                pin: number;
            } | {
                port: number;
            };
            to: {
                /** @description Its place in pins, from 0 */
                pin: number;
            } | {
                port: number;
            };
        };
        /** @description The size of the net, and the plan that it was woven from */
        Lanes: {
            cell_size: number;
            columns: number;
            coverage: number;
            lane_cells: number;
            links: components["schemas"]["LaneLink"][];
            pins: components["schemas"]["Pin"][];
            reweaves: number;
            rows: number;
            water_cells: number;
        };
        Layout: {
            fields: components["schemas"]["Column"][];
            name: string;
        };
        /** @description What a visitation left with its port */
        Legacy: {
            /** @description The strength of each belief's modifier, from 0 to 1 */
            faith: {
                care: number;
                favouritism: number;
                ritual: number;
            };
            feast: boolean;
            miraculous_food: number;
            offered_food: number;
            prevailing: components["schemas"]["Creed"];
            text: string;
        };
        Level: {
            quantum: number;
            tile_size: number;
            widest_view: number;
        };
        /** @enum {string} */
        Likeness: "comparison" | "repeat" | "unlike" | "rematch";
        /** @description Where a name is in a text */
        Link: {
            /** @description Just past the name */
            end: number;
            id: number;
            kind: components["schemas"]["SubjectKind"];
            /** @description In Unicode code points from 0 */
            start: number;
        };
        /** @description An event as one of its parties wrote it down */
        LogEntry: {
            /** @description What the entry added to the ship's purse, or if negative took from it */
            gold: number;
            /** @description A new keeper's first words */
            handover: string | null;
            importance: number;
            /** @description Null in a log that nobody keeps, such as a storm's */
            keeper: components["schemas"]["Person"] | null;
            kind: components["schemas"]["EventKind"];
            links: components["schemas"]["Link"][];
            /** @description The event's */
            seq: number;
            text: string;
            tick: number;
            /** @description The keeper's manner, or null with no keeper */
            voice: string | null;
            x: number;
            y: number;
        };
        /** @description As she was when lost */
        LostShip: {
            captain: components["schemas"]["Person"];
            home: number | null;
            hull_class: components["schemas"]["HullClass"];
            id: number;
            loss: components["schemas"]["Event"];
            name: string;
            role: components["schemas"]["Role"];
            state: components["schemas"]["LostState"];
            x: number;
            y: number;
        };
        /** @enum {string} */
        LostState: "lost";
        Memory: {
            confidence: number;
            /** @description A step */
            learned: number;
            miracle: components["schemas"]["Miracle"];
            need: number;
            reading: components["schemas"]["Creed"];
            /** @description From the witness to the sender */
            reporters: number[];
            scores: {
                care: number;
                favouritism: number;
                ritual: number;
            };
            sender: number | null;
            why: string;
            witnessed: boolean;
        };
        Mention: {
            id: number;
            name: string;
        };
        Miracle: {
            /** @description The hamlet within 150 units */
            beneficiary: number | null;
            id: number;
            kind: components["schemas"]["MiracleKind"];
            step: number;
            text: string;
            x: number;
            y: number;
        };
        /** @enum {string} */
        MiracleKind: "rain" | "food";
        /** @enum {string} */
        Motive: "waking" | "between_errands" | "exhausted" | "crop_standing" | "saw_cache" | "remembers_cache" | "water_low" | "believes_care" | "believes_ritual" | "believes_favouritism" | "carrying_harvest" | "carrying_cache" | "carrying_water" | "carrying_surplus" | "field_bare" | "cache_gone" | "well_dry" | "gift_given" | "prayer_said" | "sulk_over";
        /** @enum {string} */
        Movement: "none" | "position" | "velocity";
        Muster: {
            /** @description Of all the players */
            count: number;
            items: components["schemas"]["PlayerRow"][];
            most_players: number;
            /** @description Pass this as `cursor` for the next page. It is null on the last */
            next: string | null;
            /** @description Whether newcomers may sign on */
            open: boolean;
        };
        /** @description Why an order would be refused now */
        Objection: {
            message: string;
            reason: components["schemas"]["RefusalCode"];
        };
        /** @enum {string} */
        Office: "captain" | "pirate_captain" | "privateer_captain" | "magistrate" | "pirate_lord";
        Overlay: {
            high: number;
            low: number;
            meaning: string;
            name: string;
            shading: components["schemas"]["Shading"];
            step: number;
            unit: string;
        };
        OwnShip: {
            activity: string;
            aim: components["schemas"]["Aim"];
            bounty: number;
            /** @description Null but for a privateer */
            commission_days: number | null;
            food_days: number;
            gold: number;
            gun_ports: number;
            guns: number;
            /** @description Degrees clockwise from north */
            heading: number;
            hold: number;
            hold_used: number;
            home: components["schemas"]["Mention"] | null;
            hull: number;
            hull_class: components["schemas"]["HullClass"];
            id: number;
            morale: number;
            name: string;
            repairing: boolean;
            rig: number;
            role: components["schemas"]["Role"];
            sail: number;
            /** @enum {string} */
            state: "idle" | "trading" | "sheltering" | "sailing" | "cruising" | "fleeing" | "chasing" | "shadowing" | "assisting" | "blockading" | "raiding" | "patrolling" | "besieging" | "hove_to" | "adrift" | "mutinous" | "steering";
            target: number | null;
            x: number;
            y: number;
        };
        /** @enum {string} */
        Part: "port" | "other_port" | "ship" | "other_ship" | "storm";
        /** @description Auto-travel: the waypoints ahead, or why it halted */
        Passage: {
            halt: components["schemas"]["Halt"] | null;
            port: components["schemas"]["Mention"] | null;
            /** @description Of going on */
            refusal: components["schemas"]["Objection"] | null;
            text: string | null;
            under_way: boolean;
            /** @description Each has the length and the bearing of the leg that ends at it */
            waypoints: {
                /** @description Degrees clockwise from north */
                bearing: number;
                distance: number;
                x: number;
                y: number;
            }[];
            x: number;
            y: number;
        };
        Person: {
            id: number | null;
            name: string;
            office: components["schemas"]["Office"];
            /** @description The office in words */
            title: string;
        };
        PilotEntry: {
            cell: {
                column: number;
                row: number;
            };
            exits: {
                direction: components["schemas"]["Compass"];
                lane: boolean;
                open: boolean;
                /** @description Of the cell beyond */
                terrain: components["schemas"]["Terrain"];
            }[];
            landmarks: components["schemas"]["Pointer"][];
            /** @description Whose harbour or land it is */
            port: components["schemas"]["Mention"] | null;
            prose: string;
            region: string;
            signposts: components["schemas"]["Pointer"][];
            terrain: components["schemas"]["Terrain"];
            title: string;
            x: number;
            y: number;
        };
        Pin: {
            junction: boolean;
            x: number;
            y: number;
        };
        Player: {
            furthest_wave: number;
            helm: components["schemas"]["Helmsman"];
            id: number;
            /** @description The last three things to befall her ship, oldest first */
            incidents: components["schemas"]["Incident"][];
            /** @description Until she starts again */
            lost_ship: {
                id: number;
                /** @description Null if she was lost before incidents were kept */
                name: string | null;
            } | null;
            name: string;
            role: components["schemas"]["Role"] | null;
            ship: components["schemas"]["Mention"] | null;
            ships_lost: number;
            /** @description The tick */
            signed_on: number;
        };
        PlayerRow: {
            furthest_wave: number;
            helm: components["schemas"]["Helmsman"];
            id: number;
            name: string;
            role: components["schemas"]["Role"] | null;
            ship: components["schemas"]["Mention"] | null;
            ships_lost: number;
            /** @description The tick */
            signed_on: number;
        };
        Pointer: {
            direction: components["schemas"]["Compass"];
            distance: number;
            port: components["schemas"]["Mention"];
            text: string;
        };
        /** @enum {string} */
        Presence: "absent" | "optional" | "required";
        Probe: {
            status: string;
        };
        /** @description Why not, as RFC 9457 problem details */
        Problem: {
            code: components["schemas"]["Code"];
            detail: string;
            /** @description With `refused`, the rule that refused it */
            reason?: string;
            status: number;
            title: string;
            type: string;
        };
        Quay: {
            contract: components["schemas"]["Charter"] | null;
            food_price: number;
            gun_price: number;
            haven: boolean;
            id: number;
            market: components["schemas"]["Stall"][];
            name: string;
            regard: number;
        };
        Receipt: {
            /** @description When it took effect */
            tick: number;
        };
        /** @enum {string} */
        RefusalCode: "unknown_ship" | "unknown_port" | "not_a_merchant" | "not_at_home" | "bad_stops" | "bad_quantity" | "not_cargo" | "not_enough_stock" | "hold_too_small" | "plan_too_large" | "pin_off_chart" | "bad_link" | "link_too_long" | "port_off_net" | "net_split" | "lane_on_land" | "too_much_lane" | "unknown_player" | "bad_name" | "name_taken" | "bad_token_hash" | "sign_on_closed" | "muster_full" | "no_lawful_port" | "not_your_ship" | "no_ship" | "has_ship" | "too_soon" | "crew_risen" | "adrift" | "colours_down" | "bad_destination" | "already_there" | "bad_voyage" | "port_closed" | "bad_heading" | "bad_sail" | "not_in_port" | "not_at_sea" | "embargoed" | "none_for_sale" | "none_wanted" | "none_aboard" | "hold_full" | "cannot_afford" | "fully_stored" | "nothing_to_mend" | "already_mending" | "no_contract" | "has_contract" | "not_a_trader" | "too_few_guns" | "ill_regarded" | "not_in_sight" | "not_an_enemy" | "already_struck" | "not_fighting" | "no_quarter" | "already_pirate" | "already_visited" | "port_resting" | "too_many_visitations" | "already_ashore" | "no_visitation" | "visitation_over" | "not_the_visitor" | "no_miracle" | "not_ashore" | "not_enough_power";
        /** @enum {string} */
        Role: "merchant" | "pirate" | "privateer";
        Route: {
            lane_length: number;
            length: number;
            waypoints: {
                /** @description Whether the leg that ends here follows a lane */
                by_lane: boolean;
                x: number;
                y: number;
            }[];
        };
        RouteRow: {
            fields: string[];
            method: string;
            needs_token: boolean;
            path: string;
        };
        Sail: {
            /** @description Degrees clockwise from north */
            bearing: number;
            distance: number;
            enemy: boolean;
            hull: number;
            hull_class: components["schemas"]["HullClass"];
            id: number;
            name: string;
            /** @description Of attacking her */
            refusal: components["schemas"]["Objection"] | null;
            rig: number;
            role: components["schemas"]["Role"];
        };
        /** @enum {string} */
        Season: "spring" | "summer" | "autumn" | "winter";
        /** @description What a kind of event keeps in a field of its data */
        Sense: {
            meaning: string;
            name: string;
        };
        /** @description A column for each figure, oldest first and sparser with age */
        Series: {
            day: number[];
        } & {
            [key: string]: number[];
        };
        /** @enum {string} */
        Shading: "more_is_better" | "more_is_worse" | "about_middle" | "about_ratio";
        /** @enum {string} */
        ShipFate: "afloat" | "sunk" | "taken" | "struck" | "fled" | "outsailed";
        /** @description The socket's rewind or drill is gone */
        SideEnded: {
            message: string;
        };
        SideOpened: {
            /** @description False if an older release wrote that time */
            exact?: boolean;
            /** @description Of the checkpoint from which a rewind is replayed */
            from_tick?: number;
            /** @description Give it as `side` in any GET, to ask this world */
            side: string;
            /** @description To which it is replayed */
            tick?: number;
        };
        SignedIn: {
            /** @description Whether the socket now has an admin's rights */
            admin: boolean;
            name?: string;
            /** @description If the token is a player's */
            player?: number;
        };
        SignedOn: {
            name: string;
            player: number;
            ship: number;
            /** @description Given this once, and kept nowhere */
            token: string;
        };
        /** @description Why not, on the socket */
        SocketError: {
            code: components["schemas"]["Code"];
            message: string;
            /** @description With `refused`, the rule that refused it */
            reason?: string;
        };
        /** @description The socket's requests by `type`, each with its other fields and those of its ack */
        SocketRequests: {
            /** @description Use a token on this socket */
            auth: {
                ack: components["schemas"]["SignedIn"];
                fields: {
                    /** @description What to call an admin */
                    name?: string;
                    /** @description An admin's or a player's */
                    token: string;
                };
            };
            /** @description Save a moment as a new world file, beside this one */
            branch: {
                ack: components["schemas"]["Branch"];
                fields: {
                    /** @description Of the file */
                    name: string;
                    /** @description As in a rules file */
                    rules?: {
                        [key: string]: unknown;
                    };
                    /** @description The latest, if left out */
                    tick?: number | string;
                };
            };
            /** @description Pause, resume or change speed */
            clock: {
                ack: components["schemas"]["Status"];
                fields: {
                    /** @description A tick, not yet past, at which to pause */
                    pause_at?: number | string;
                    /** @description Whether to stand still */
                    paused?: boolean;
                    /** @description Times the usual pace */
                    speed?: number;
                };
            };
            /** @description Move this socket to a private fight */
            drill: {
                ack: components["schemas"]["SideOpened"];
                fields: {
                    /** @description Whether to begin paused */
                    paused?: boolean;
                    /** @description Off which it is held */
                    port?: number;
                    /** @description What is left out takes its default */
                    setup?: {
                        /** @enum {unknown} */
                        doctrine?: "lays_alongside" | "makes_passes" | "weighs_the_odds";
                        first_wave?: number | null;
                        gunnery?: number;
                        guns?: number | null;
                        /** @enum {unknown} */
                        helm?: "mate" | "you";
                        /** @enum {unknown} */
                        hull_class?: "sloop" | "brig" | "galleon";
                        /** @enum {unknown} */
                        mode?: "scenario" | "sparring" | "waves";
                        scenario?: ("lone_privateer" | "lone_pirate" | "pirate_pair" | "pirate_pack" | "navy_patrol" | "ambush" | "as_they_come") | null;
                        seamanship?: number;
                        seed?: number | string;
                        tier?: number | null;
                    };
                    /** @description 1 if left out */
                    speed?: number;
                };
            };
            /** @description End the drill */
            drill_quit: {
                ack: components["schemas"]["DrillStatus"];
                fields: {
                    /** @description Leave out so many of the first reports */
                    reports_seen?: number | string;
                };
            };
            /** @description How the drill stands */
            drill_status: {
                ack: components["schemas"]["DrillStatus"];
                fields: {
                    /** @description Leave out so many of the first reports */
                    reports_seen?: number | string;
                };
            };
            /** @description The nearest ports with such a name */
            find_ports: {
                ack: {
                    items: components["schemas"]["Mention"][];
                    /** @description Pass this as `cursor` for the next page. It is null on the last */
                    next: string | null;
                };
                fields: {
                    /** @description How it begins */
                    name?: string;
                    /** @description Only an admin need say */
                    player?: number;
                };
            };
            /** @description What one captain knows; for that player or an admin */
            helm: {
                ack: components["schemas"]["Helm"];
                fields: {
                    /** @description Only an admin need say */
                    player?: number;
                };
            };
            /** @description Act on the world; answered once the intent is durable */
            intent: {
                ack: components["schemas"]["Receipt"];
                fields: {
                    /** @description Over HTTP it may be the whole body */
                    intent: components["schemas"]["Intent"];
                    /** @description An intent sent again under the same key is applied once */
                    key?: string;
                    /** @description Refuse the intent unless the lanes' `reweaves` is still this */
                    reweaves_seen?: number | string;
                };
            };
            /** @description The logbook, newest first. A page may be short, since what its keeper could not know is left out */
            logbook: {
                ack: {
                    items: components["schemas"]["LogEntry"][];
                    /** @description Pass this as `cursor` for the next page. It is null on the last */
                    next: string | null;
                };
                fields: {
                    /** @description An earlier page's `next` */
                    cursor?: number | string;
                    /** @description The most items in a page: 100 if left out */
                    limit?: number;
                    /** @description Whose */
                    ship: number;
                };
            };
            /** @description The pilot book's entry for where her ship is */
            look: {
                ack: components["schemas"]["PilotEntry"];
                fields: {
                    /** @description Only an admin need say */
                    player?: number;
                };
            };
            /** @description The players, and whether more may sign on */
            players: {
                ack: components["schemas"]["Muster"];
                fields: {
                    /** @description An earlier page's `next` */
                    cursor?: number | string;
                    /** @description The most items in a page: 100 if left out */
                    limit?: number;
                };
            };
            /** @description Go back to the live sea */
            return: {
                ack: Record<string, never>;
                fields: Record<string, never>;
            };
            /** @description Move this socket to a private copy of the past */
            rewind: {
                ack: components["schemas"]["SideOpened"];
                fields: {
                    /** @description Whether to begin paused */
                    paused?: boolean;
                    /** @description 1 if left out */
                    speed?: number;
                    /** @description The moment */
                    tick: number | string;
                };
            };
            /** @description Sign on, and be given a sloop, a purse and a token */
            sign_on: {
                ack: components["schemas"]["SignedOn"];
                fields: {
                    /** @description At most 32 characters once it is trimmed */
                    name: string;
                    /** @description Where to begin; chosen for you if left out */
                    port?: number;
                };
            };
            /** @description Give up this socket's token */
            sign_out: {
                ack: Record<string, never>;
                fields: Record<string, never>;
            };
        };
        Stall: {
            ask: number;
            bid: number;
            buy_refusal: components["schemas"]["Objection"] | null;
            for_sale: number;
            good: components["schemas"]["Good"];
            most_to_buy: number;
            most_to_sell: number;
            /** @description A contract's gold a unit over the bid */
            reward: number;
            /** @description And the most in all */
            reward_purse: number;
            sell_refusal: components["schemas"]["Objection"] | null;
            wanted: number;
        };
        Status: {
            /** @description Over the last two seconds */
            achieved_speed: number;
            /** @description Who last changed the clock */
            by: string | null;
            day: number;
            /** @description Why the world cannot go on, if it cannot */
            held: string | null;
            islands: number;
            paused: boolean;
            seed: string;
            speed: number;
            tick: number;
            /** @description Relays' viewers included */
            viewers: number;
            world_id: string;
        };
        /** @enum {string} */
        SubjectKind: "port" | "ship" | "storm";
        /** @enum {string} */
        Terrain: "open_water" | "coastal_water" | "shoal" | "lane" | "junction" | "port" | "land";
        Timeline: {
            /** @description Older releases wrote what came before */
            exact_from_tick: number;
            first_tick: number;
            last_tick: number;
            /** @description Great events, spread over the whole span, oldest first */
            marks: components["schemas"]["Event"][];
            /** @description The ticks of that time that can still be shown */
            older_checkpoints: number[];
        };
        /** @enum {string} */
        Twist: "master_gunners" | "no_quarter" | "flagship" | "from_astern";
        /** @description Once it has ended, this is the same at every asking */
        Visitation: {
            began_tick: number;
            caches: {
                food: number;
                miracle: number;
                x: number;
                y: number;
            }[];
            /** @description The action log */
            deeds: {
                food: number;
                islander: number;
                kind: components["schemas"]["DeedKind"];
                miracle: number | null;
                step: number;
            }[];
            digest: string;
            ended: boolean;
            ends_tick: number;
            ground: components["schemas"]["IslandGround"];
            hamlets: components["schemas"]["Hamlet"][];
            id: number;
            /** @description Null until it ends */
            legacy: components["schemas"]["Legacy"] | null;
            miracles: components["schemas"]["Miracle"][];
            people: components["schemas"]["Islander"][];
            /** @description Null for an admin */
            player: number | null;
            port: components["schemas"]["Mention"];
            power: number;
            step: number;
            steps: number;
            summary: {
                avoidance: number;
                beliefs: {
                    care: number;
                    favouritism: number;
                    ritual: number;
                    uncertain: number;
                };
                casts: number;
                exhausted: number;
                hamlets: {
                    crop: number;
                    food: number;
                    hunger: number;
                    id: number;
                    name: string;
                    thirst: number;
                    water: number;
                }[];
                harvested: number;
                offerings: number;
                prevailing: components["schemas"]["Creed"];
                reports: number;
                rituals: number;
                shared_food: number;
                sharing: number;
                well_drawn: number;
                witnessed: number;
            };
            visitor: string | null;
            well_water: number;
        };
        VisitationRow: {
            began_tick: number;
            ended: boolean;
            ends_tick: number;
            id: number;
            /** @description Null until it ends */
            legacy: components["schemas"]["Legacy"] | null;
            /** @description Null for an admin */
            player: number | null;
            port: components["schemas"]["Mention"];
            power: number;
            step: number;
            visitor: string | null;
        };
        /** @description The socket's first message, and the first in each rewind or drill */
        Welcome: {
            clock: components["schemas"]["Clock"];
            protocol: number;
            version: string;
            world: components["schemas"]["Description"];
            world_id: string;
        };
    };
    responses: {
        /** @description Why not */
        Problem: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Aim = components['schemas']['Aim'];
export type Almanac = components['schemas']['Almanac'];
export type Arc = components['schemas']['Arc'];
export type Branch = components['schemas']['Branch'];
export type Cause = components['schemas']['Cause'];
export type Charter = components['schemas']['Charter'];
export type Clock = components['schemas']['Clock'];
export type Code = components['schemas']['Code'];
export type Column = components['schemas']['Column'];
export type Compass = components['schemas']['Compass'];
export type Creed = components['schemas']['Creed'];
export type DeedKind = components['schemas']['DeedKind'];
export type Description = components['schemas']['Description'];
export type Digest = components['schemas']['Digest'];
export type Doctrine = components['schemas']['Doctrine'];
export type Draft = components['schemas']['Draft'];
export type DraftIsland = components['schemas']['DraftIsland'];
export type DrillCatalogue = components['schemas']['DrillCatalogue'];
export type DrillComparison = components['schemas']['DrillComparison'];
export type DrillContrast = components['schemas']['DrillContrast'];
export type DrillHelm = components['schemas']['DrillHelm'];
export type DrillMode = components['schemas']['DrillMode'];
export type DrillPhase = components['schemas']['DrillPhase'];
export type DrillReport = components['schemas']['DrillReport'];
export type DrillScenario = components['schemas']['DrillScenario'];
export type DrillSetup = components['schemas']['DrillSetup'];
export type DrillStatus = components['schemas']['DrillStatus'];
export type Event = components['schemas']['Event'];
export type EventData = components['schemas']['EventData'];
export type EventKind = components['schemas']['EventKind'];
export type EventKindRow = components['schemas']['EventKindRow'];
export type EventParty = components['schemas']['EventParty'];
export type FieldType = components['schemas']['FieldType'];
export type FightEnding = components['schemas']['FightEnding'];
export type Fighter = components['schemas']['Fighter'];
export type Goal = components['schemas']['Goal'];
export type Good = components['schemas']['Good'];
export type Halt = components['schemas']['Halt'];
export type Hamlet = components['schemas']['Hamlet'];
export type Helm = components['schemas']['Helm'];
export type Helmsman = components['schemas']['Helmsman'];
export type History = components['schemas']['History'];
export type HullClass = components['schemas']['HullClass'];
export type Incident = components['schemas']['Incident'];
export type Intent = components['schemas']['Intent'];
export type IslandGround = components['schemas']['IslandGround'];
export type Islander = components['schemas']['Islander'];
export type KnownPort = components['schemas']['KnownPort'];
export type LaneLink = components['schemas']['LaneLink'];
export type Lanes = components['schemas']['Lanes'];
export type Layout = components['schemas']['Layout'];
export type Legacy = components['schemas']['Legacy'];
export type Level = components['schemas']['Level'];
export type Likeness = components['schemas']['Likeness'];
export type Link = components['schemas']['Link'];
export type LogEntry = components['schemas']['LogEntry'];
export type LostShip = components['schemas']['LostShip'];
export type LostState = components['schemas']['LostState'];
export type Memory = components['schemas']['Memory'];
export type Mention = components['schemas']['Mention'];
export type Miracle = components['schemas']['Miracle'];
export type MiracleKind = components['schemas']['MiracleKind'];
export type Motive = components['schemas']['Motive'];
export type Movement = components['schemas']['Movement'];
export type Muster = components['schemas']['Muster'];
export type Objection = components['schemas']['Objection'];
export type Office = components['schemas']['Office'];
export type Overlay = components['schemas']['Overlay'];
export type OwnShip = components['schemas']['OwnShip'];
export type Part = components['schemas']['Part'];
export type Passage = components['schemas']['Passage'];
export type Person = components['schemas']['Person'];
export type PilotEntry = components['schemas']['PilotEntry'];
export type Pin = components['schemas']['Pin'];
export type Player = components['schemas']['Player'];
export type PlayerRow = components['schemas']['PlayerRow'];
export type Pointer = components['schemas']['Pointer'];
export type Presence = components['schemas']['Presence'];
export type Probe = components['schemas']['Probe'];
export type Problem = components['schemas']['Problem'];
export type Quay = components['schemas']['Quay'];
export type Receipt = components['schemas']['Receipt'];
export type RefusalCode = components['schemas']['RefusalCode'];
export type Role = components['schemas']['Role'];
export type Route = components['schemas']['Route'];
export type RouteRow = components['schemas']['RouteRow'];
export type Sail = components['schemas']['Sail'];
export type Season = components['schemas']['Season'];
export type Sense = components['schemas']['Sense'];
export type Series = components['schemas']['Series'];
export type Shading = components['schemas']['Shading'];
export type ShipFate = components['schemas']['ShipFate'];
export type SideEnded = components['schemas']['SideEnded'];
export type SideOpened = components['schemas']['SideOpened'];
export type SignedIn = components['schemas']['SignedIn'];
export type SignedOn = components['schemas']['SignedOn'];
export type SocketError = components['schemas']['SocketError'];
export type SocketRequests = components['schemas']['SocketRequests'];
export type Stall = components['schemas']['Stall'];
export type Status = components['schemas']['Status'];
export type SubjectKind = components['schemas']['SubjectKind'];
export type Terrain = components['schemas']['Terrain'];
export type Timeline = components['schemas']['Timeline'];
export type Twist = components['schemas']['Twist'];
export type Visitation = components['schemas']['Visitation'];
export type VisitationRow = components['schemas']['VisitationRow'];
export type Welcome = components['schemas']['Welcome'];
export type ResponseProblem = components['responses']['Problem'];
export type $defs = Record<string, never>;
export interface operations {
    listRoutes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RouteRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getAlmanac: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Almanac"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    saveBranch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Of the file */
                    name: string;
                    /** @description As in a rules file */
                    rules?: {
                        [key: string]: unknown;
                    };
                    /** @description The latest, if left out */
                    tick?: number | string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Branch"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    setClock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A tick, not yet past, at which to pause */
                    pause_at?: number | string;
                    /** @description Whether to stand still */
                    paused?: boolean;
                    /** @description Times the usual pace */
                    speed?: number;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Status"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getDigest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Digest"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    drawDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description 250 if left out */
                    islands?: number;
                    /** @description As in a scenario file */
                    scenario?: {
                        [key: string]: unknown;
                    };
                    /** @description Drawn at random if left out */
                    seed?: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draft"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listDrills: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DrillCatalogue"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    compareDrills: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Another */
                    that: {
                        /** @enum {unknown} */
                        ending?: "opposition_gone" | "sunk" | "taken" | "struck" | "escaped" | "time_up" | "quit";
                        figures?: {
                            bounty_gold?: number;
                            first_kill_seconds?: number | null;
                            kills?: number;
                            last_kill_seconds?: number | null;
                            lowest?: {
                                guns?: number;
                                hull?: number;
                                morale?: number;
                                rig?: number;
                            };
                            prizes?: number;
                            range?: {
                                closest?: number;
                                p10?: number;
                                p50?: number;
                                p90?: number;
                            };
                            seconds?: number;
                            them?: {
                                answering?: {
                                    broadsides?: number;
                                    damage?: {
                                        hull?: number;
                                        rig?: number;
                                    };
                                    volleys?: number;
                                };
                                attack_runs?: number;
                                attacking?: {
                                    broadsides?: number;
                                    damage?: {
                                        hull?: number;
                                        rig?: number;
                                    };
                                    volleys?: number;
                                };
                                guns_bearing_share?: number;
                                weather_gauge_share?: number;
                            };
                            you?: {
                                answering?: {
                                    broadsides?: number;
                                    damage?: {
                                        hull?: number;
                                        rig?: number;
                                    };
                                    volleys?: number;
                                };
                                attack_runs?: number;
                                attacking?: {
                                    broadsides?: number;
                                    damage?: {
                                        hull?: number;
                                        rig?: number;
                                    };
                                    volleys?: number;
                                };
                                guns_bearing_share?: number;
                                weather_gauge_share?: number;
                            };
                        };
                        opening?: {
                            /** @enum {unknown} */
                            arc?: "ahead" | "astern";
                            cone_degrees?: number;
                            divisions?: {
                                /** @enum {unknown} */
                                arc?: "ahead" | "astern";
                                furthest?: number;
                                in_gun_range?: number;
                                nearest?: number;
                                ships?: number;
                                spread_degrees?: number;
                            }[];
                            furthest?: number;
                            in_gun_range?: number;
                            nearest?: number;
                            range?: number;
                            widest_bearing?: number;
                            wind_bearing?: number;
                            wind_strength?: number;
                        };
                        opponents?: {
                            attack_runs?: number;
                            broadsides?: number;
                            dealt?: {
                                hull?: number;
                                rig?: number;
                            };
                            /** @enum {unknown} */
                            fate?: "afloat" | "sunk" | "taken" | "struck" | "fled" | "outsailed";
                            /** @enum {unknown} */
                            hull_class?: "sloop" | "brig" | "galleon";
                            name?: string;
                            scuttled?: boolean;
                            seconds?: number;
                            taken?: {
                                hull?: number;
                                rig?: number;
                            };
                            volleys?: number;
                        }[];
                        opposition?: {
                            /** @enum {unknown} */
                            arc?: "ahead" | "astern";
                            boldness?: number;
                            gunnery?: number;
                            guns?: number;
                            hull?: number;
                            /** @enum {unknown} */
                            hull_class?: "sloop" | "brig" | "galleon";
                            name?: string;
                            rig?: number;
                            /** @enum {unknown} */
                            role?: "merchant" | "pirate" | "privateer";
                            seamanship?: number;
                        }[];
                        revision?: number;
                        round?: number;
                        rules?: string;
                        scuttled?: boolean;
                        setup?: {
                            /** @enum {unknown} */
                            doctrine?: "lays_alongside" | "makes_passes" | "weighs_the_odds";
                            first_wave?: number | null;
                            gunnery?: number;
                            guns?: number | null;
                            /** @enum {unknown} */
                            helm?: "mate" | "you";
                            /** @enum {unknown} */
                            hull_class?: "sloop" | "brig" | "galleon";
                            /** @enum {unknown} */
                            mode?: "scenario" | "sparring" | "waves";
                            scenario?: ("lone_privateer" | "lone_pirate" | "pirate_pair" | "pirate_pack" | "navy_patrol" | "ambush" | "as_they_come") | null;
                            seamanship?: number;
                            seed?: number | string;
                            tier?: number | null;
                        };
                        twists?: ("master_gunners" | "no_quarter" | "flagship" | "from_astern")[];
                        version?: number;
                    };
                    /** @description A drill report */
                    this: {
                        /** @enum {unknown} */
                        ending?: "opposition_gone" | "sunk" | "taken" | "struck" | "escaped" | "time_up" | "quit";
                        figures?: {
                            bounty_gold?: number;
                            first_kill_seconds?: number | null;
                            kills?: number;
                            last_kill_seconds?: number | null;
                            lowest?: {
                                guns?: number;
                                hull?: number;
                                morale?: number;
                                rig?: number;
                            };
                            prizes?: number;
                            range?: {
                                closest?: number;
                                p10?: number;
                                p50?: number;
                                p90?: number;
                            };
                            seconds?: number;
                            them?: {
                                answering?: {
                                    broadsides?: number;
                                    damage?: {
                                        hull?: number;
                                        rig?: number;
                                    };
                                    volleys?: number;
                                };
                                attack_runs?: number;
                                attacking?: {
                                    broadsides?: number;
                                    damage?: {
                                        hull?: number;
                                        rig?: number;
                                    };
                                    volleys?: number;
                                };
                                guns_bearing_share?: number;
                                weather_gauge_share?: number;
                            };
                            you?: {
                                answering?: {
                                    broadsides?: number;
                                    damage?: {
                                        hull?: number;
                                        rig?: number;
                                    };
                                    volleys?: number;
                                };
                                attack_runs?: number;
                                attacking?: {
                                    broadsides?: number;
                                    damage?: {
                                        hull?: number;
                                        rig?: number;
                                    };
                                    volleys?: number;
                                };
                                guns_bearing_share?: number;
                                weather_gauge_share?: number;
                            };
                        };
                        opening?: {
                            /** @enum {unknown} */
                            arc?: "ahead" | "astern";
                            cone_degrees?: number;
                            divisions?: {
                                /** @enum {unknown} */
                                arc?: "ahead" | "astern";
                                furthest?: number;
                                in_gun_range?: number;
                                nearest?: number;
                                ships?: number;
                                spread_degrees?: number;
                            }[];
                            furthest?: number;
                            in_gun_range?: number;
                            nearest?: number;
                            range?: number;
                            widest_bearing?: number;
                            wind_bearing?: number;
                            wind_strength?: number;
                        };
                        opponents?: {
                            attack_runs?: number;
                            broadsides?: number;
                            dealt?: {
                                hull?: number;
                                rig?: number;
                            };
                            /** @enum {unknown} */
                            fate?: "afloat" | "sunk" | "taken" | "struck" | "fled" | "outsailed";
                            /** @enum {unknown} */
                            hull_class?: "sloop" | "brig" | "galleon";
                            name?: string;
                            scuttled?: boolean;
                            seconds?: number;
                            taken?: {
                                hull?: number;
                                rig?: number;
                            };
                            volleys?: number;
                        }[];
                        opposition?: {
                            /** @enum {unknown} */
                            arc?: "ahead" | "astern";
                            boldness?: number;
                            gunnery?: number;
                            guns?: number;
                            hull?: number;
                            /** @enum {unknown} */
                            hull_class?: "sloop" | "brig" | "galleon";
                            name?: string;
                            rig?: number;
                            /** @enum {unknown} */
                            role?: "merchant" | "pirate" | "privateer";
                            seamanship?: number;
                        }[];
                        revision?: number;
                        round?: number;
                        rules?: string;
                        scuttled?: boolean;
                        setup?: {
                            /** @enum {unknown} */
                            doctrine?: "lays_alongside" | "makes_passes" | "weighs_the_odds";
                            first_wave?: number | null;
                            gunnery?: number;
                            guns?: number | null;
                            /** @enum {unknown} */
                            helm?: "mate" | "you";
                            /** @enum {unknown} */
                            hull_class?: "sloop" | "brig" | "galleon";
                            /** @enum {unknown} */
                            mode?: "scenario" | "sparring" | "waves";
                            scenario?: ("lone_privateer" | "lone_pirate" | "pirate_pair" | "pirate_pack" | "navy_patrol" | "ambush" | "as_they_come") | null;
                            seamanship?: number;
                            seed?: number | string;
                            tier?: number | null;
                        };
                        twists?: ("master_gunners" | "no_quarter" | "flagship" | "from_astern")[];
                        version?: number;
                    };
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DrillComparison"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listEventKinds: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["EventKindRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description Any of these kinds, with commas between */
                kind?: string;
                /** @description Events in which this port had a part */
                port?: number;
                /** @description Events in which this ship had a part */
                ship?: number;
                /** @description Events in which this subject of any kind had a part, such as storm:3 */
                subject?: string;
                /** @description Words that must all be in the text, or name the sort of event, such as rebellion or sinking */
                q?: string;
                /** @description The least importance */
                min_importance?: number;
                /** @description The earliest tick */
                from_tick?: number | string;
                /** @description The latest tick */
                to_tick?: number | string;
                /** @description The most items in a page: 100 if left out */
                limit?: number;
                /** @description An earlier page's `next` */
                cursor?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Event"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    sendIntent: {
        parameters: {
            query?: never;
            header?: {
                /** @description An intent sent again under the same key is applied once */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Over HTTP it may be the whole body */
                    intent: components["schemas"]["Intent"];
                    /** @description An intent sent again under the same key is applied once */
                    key?: string;
                    /** @description Refuse the intent unless the lanes' `reweaves` is still this */
                    reweaves_seen?: number | string;
                } | components["schemas"]["Intent"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getLanes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lanes"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getOpenApi: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        openapi: string;
                        paths: {
                            [key: string]: {
                                [key: string]: {
                                    operationId: string;
                                    summary: string;
                                };
                            };
                        };
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPilotEntry: {
        parameters: {
            query: {
                /**
                 * @description East, in u
                 * @example 1000
                 */
                x: number;
                /**
                 * @description South, in u
                 * @example 1000
                 */
                y: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PilotEntry"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listPlayers: {
        parameters: {
            query?: {
                /** @description The most items in a page: 100 if left out */
                limit?: number;
                /** @description An earlier page's `next` */
                cursor?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Muster"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    signOn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description At most 32 characters once it is trimmed */
                    name: string;
                    /** @description Where to begin; chosen for you if left out */
                    port?: number;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedOn"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getHelm: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Helm"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listPorts: {
        parameters: {
            query?: {
                /** @description The most items in a page: 100 if left out */
                limit?: number;
                /** @description An earlier page's `next` */
                cursor?: number | string;
                /** @description A field of the items, after a minus for descending order */
                sort?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: Record<string, never>[];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPort: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPortBeliefs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPortLog: {
        parameters: {
            query?: {
                /** @description The most items in a page: 100 if left out */
                limit?: number;
                /** @description An earlier page's `next` */
                cursor?: number | string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["LogEntry"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPortVisitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Visitation"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getRoute: {
        parameters: {
            query: {
                /**
                 * @description East, in u
                 * @example 1000
                 */
                x: number;
                /**
                 * @description South, in u
                 * @example 1000
                 */
                y: number;
                /** @description The port to make for */
                port?: number;
                /** @description With to_y, the point to make for */
                to_x?: number;
                /** @description With to_x */
                to_y?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Route"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    search: {
        parameters: {
            query: {
                /**
                 * @description All or part of a name, in any letter case
                 * @example wren
                 */
                q: string;
                /** @description The most items in a page: 100 if left out */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: Record<string, never>[];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSeries: {
        parameters: {
            query?: {
                /** @description One port, rather than the whole sea */
                port?: number;
                /** @description The first day */
                from_day?: number | string;
                /** @description The last day */
                to_day?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Series"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listShips: {
        parameters: {
            query?: {
                /** @description The most items in a page: 100 if left out */
                limit?: number;
                /** @description An earlier page's `next` */
                cursor?: number | string;
                /** @description A field of the items, after a minus for descending order */
                sort?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: Record<string, never>[];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getShip: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LostShip"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getShipBeliefs: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getShipLog: {
        parameters: {
            query?: {
                /** @description The most items in a page: 100 if left out */
                limit?: number;
                /** @description An earlier page's `next` */
                cursor?: number | string;
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["LogEntry"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Status"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getTimeline: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Timeline"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listVisitations: {
        parameters: {
            query?: {
                /** @description Only those at this port */
                port?: number;
                /** @description The most items in a page: 100 if left out */
                limit?: number;
                /** @description An earlier page's `next` */
                cursor?: number | string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["VisitationRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listRunningVisitations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["VisitationRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getVisitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Visitation"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Probe"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Probe"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
}
