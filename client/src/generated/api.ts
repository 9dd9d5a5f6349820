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
    "/api/v1/about": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sea's name and description, and the latest announcements */
        get: operations["getAbout"];
        put?: never;
        /** Name or describe the sea; what is left out stays as it is */
        post: operations["setAbout"];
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
    "/api/v1/atlas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Borders, towns and havens over the whole history */
        get: operations["getAtlas"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What admins and moderators have done, newest first */
        get: operations["listAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/backups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a backup now */
        post: operations["makeBackup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/bans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The bans in force */
        get: operations["listBans"];
        put?: never;
        /** Keep a name, an address or both from doing anything but watch */
        post: operations["ban"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/bans/{id}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lift it */
        post: operations["revokeBan"];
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
    "/api/v1/clock/step": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run a paused world on; answered once it is there, and durable */
        post: operations["stepClock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/crises": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Crises that last, and the latest to have ended */
        get: operations["listCrises"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/crises/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One crisis. Of one that ended long ago, only its end */
        get: operations["getCrisis"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/crises/{id}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The logbook, newest first. A page may be short, since what its keeper could not know is left out */
        get: operations["getCrisisLog"];
        put?: never;
        post?: never;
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
    "/api/v1/episodes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Episodes that have earned a name */
        get: operations["listEpisodes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/episodes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One episode: its beginning, cause, course, toll and end */
        get: operations["getEpisode"];
        put?: never;
        post?: never;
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
    "/api/v1/events/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The event with that `seq`, its causes and its consequences */
        get: operations["getEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/feed.atom": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest great events, as an Atom feed */
        get: operations["getFeed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gazette": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The front page of a span of time */
        get: operations["getGazette"];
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
    "/api/v1/intents/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The refusal that each would meet now; nothing changes */
        post: operations["checkIntents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Those that can still be used */
        get: operations["listInvitations"];
        put?: never;
        /** Make a code that admits players while sign-on is closed */
        post: operations["invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/invitations/{id}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Void it */
        post: operations["revokeInvitation"];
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
    "/api/v1/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The players, best first */
        get: operations["getLeaderboard"];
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
    "/api/v1/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everyone who holds or has held an office, the newest first */
        get: operations["listPeople"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One person's life */
        get: operations["getPerson"];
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
    "/api/v1/players/{id}/address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where a player last gave an order from */
        get: operations["getPlayerAddress"];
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
    "/api/v1/players/{id}/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A new token in place of one lost or leaked; for that player, a moderator or an admin */
        post: operations["replaceToken"];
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
    "/api/v1/realms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Realms that have not ended */
        get: operations["listRealms"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/realms/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One realm, living or ended */
        get: operations["getRealm"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/realms/{id}/beliefs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sea as its capital believes it to be */
        get: operations["getRealmBeliefs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/realms/{id}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The logbook, newest first. A page may be short, since what its keeper could not know is left out */
        get: operations["getRealmLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sea's all-time records, and who held each before */
        get: operations["listRecords"];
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
    "/api/v1/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The world's rules, with their ranges and meanings */
        get: operations["getRules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rules/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a set_rules intent with these fields would change */
        post: operations["previewRules"];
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
        /** Subjects by their own name or their ruler's or captain's, best first; then people, episodes, lost ships and ended realms */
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
    "/api/v1/staff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The named admins and moderators */
        get: operations["listStaff"];
        put?: never;
        /** Appoint one, and be given her token */
        post: operations["appointStaff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/staff/{id}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Void her token, on every connection */
        post: operations["revokeStaff"];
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
    "/api/v1/storms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Storms that are blowing */
        get: operations["listStorms"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/storms/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One storm, blowing or blown out */
        get: operations["getStorm"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/storms/{id}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The logbook, newest first. A page may be short, since what its keeper could not know is left out */
        get: operations["getStormLog"];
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
    "/api/v1/upkeep": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How the disk, the backups and the webhooks stand */
        get: operations["getUpkeep"];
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
    "/api/v1/wars": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Wars that last, and the latest to have ended */
        get: operations["listWars"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/wars/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One war. Of one that ended long ago, only its end */
        get: operations["getWar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/wars/{id}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The logbook, newest first. A page may be short, since what its keeper could not know is left out */
        get: operations["getWarLog"];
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
        About: {
            /** @description The last three, oldest first */
            announcements: components["schemas"]["Announcement"][];
            description: string;
            /** @description Empty until the host gives one */
            name: string;
        };
        Abroad: {
            /** @description Those that are free */
            colonial_points: number;
            disarmed_until: number | null;
            /** @description From 0 to 1 */
            exhaustion: number;
            isles: components["schemas"]["Prospectus"][];
            /** @description For a ship */
            letters_waiting: number;
            offers: components["schemas"]["RealmOffer"][];
            plot: components["schemas"]["Plot"] | null;
            /** @description For envoys and plots */
            points: number;
            quarrels: components["schemas"]["Quarrel"][];
            relations: components["schemas"]["RealmRelation"][];
        };
        /** @description A spell under the mate or laid up. Its gold is all hers, in ships and in banks */
        Absence: {
            began_tick: number;
            /** @description At ports, by all her ships */
            calls: number;
            closing_gold: number;
            closing_worth: number;
            days: number;
            /** @description Null until she gives her ship an order */
            ended_tick: number | null;
            /** @description The last twelve, oldest first */
            incidents: components["schemas"]["Incident"][];
            /** @description They add up to the change in her gold */
            lines: components["schemas"]["AccountLine"][];
            opening_gold: number;
            opening_worth: number;
            ships_lost: number;
        };
        /** @enum {string} */
        AccountHeading: "cargo_sold" | "rewards" | "spoils" | "interest" | "dividends" | "pay" | "insurance" | "hulls_sold" | "borrowed" | "cargo_bought" | "stores" | "repairs" | "crews" | "repaid" | "robbed" | "lost_with_ships" | "bank_failures";
        AccountLine: {
            /** @description Negative for what went out */
            gold: number;
            heading: components["schemas"]["AccountHeading"];
            label: string;
        };
        Age: {
            from_tick: number;
            name: string;
            /** @description Null while it lasts */
            to_tick: number | null;
            /** @description How the sea stood when it began */
            why: string;
        };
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
                ruined: number;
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
            realms: number;
            season: components["schemas"]["Season"];
            storms: number;
            tick: number;
            /** @description That last */
            wars: number;
            /** @description Of realms, with their transports */
            warships: number;
        };
        Announcement: {
            /** @description Of its entry in the chronicle */
            seq: number;
            text: string;
            tick: number;
        };
        Appointed: {
            id: number;
            name: string;
            /** @description Admin or moderator */
            rank: components["schemas"]["Rank"];
            /** @description Given this once, and kept nowhere */
            token: string;
        };
        /** @description The office that a player holds */
        Appointment: {
            /** @description Of a magistracy or a haven */
            agenda: string | null;
            office: components["schemas"]["Post"];
            /** @description Gold a day, into her account at that port */
            pay: number;
            port: components["schemas"]["Mention"];
            /** @description Of a commission or a throne */
            realm: components["schemas"]["Mention"] | null;
            since_tick: number;
        };
        /** @enum {string} */
        Arc: "ahead" | "astern";
        /** @description Borders, towns and havens over the whole history */
        Atlas: {
            ages: components["schemas"]["Age"][];
            changes: components["schemas"]["PlotChanges"];
            /** @description Those on which the realms' ports are counted */
            days: number[];
            first_day: number;
            last_day: number;
            ports: components["schemas"]["PortPlace"][];
            realms: components["schemas"]["AtlasRealm"][];
            states: components["schemas"]["PlotState"][];
            /** @description Of an island's changes within so many days only the last is given */
            step_days: number;
        };
        AtlasRealm: {
            colour: number;
            device: number;
            /** @description The place in `days` at which `ports` begins */
            first: number;
            from_tick: number;
            id: number;
            name: string;
            /** @description How many it held on each of those days, up to the last on which it held any */
            ports: number[];
            /** @description Null while it stands */
            to_tick: number | null;
        };
        AuditLine: {
            /** @description As the journal has it: `admin` for --admin-token, or else a rank and an id */
            actor: string;
            address: string;
            deed: string;
            name: string;
            seq: number;
            /** @description In UTC */
            time: string;
        };
        Backup: {
            bytes: number;
            file: string;
            /** @description In UTC */
            time: string;
        };
        Backups: {
            every_seconds: number;
            /** @description Of the last attempt */
            failure: string | null;
            /** @description Newest first */
            files: components["schemas"]["Backup"][];
            keep: number;
        };
        Ban: {
            address: string | null;
            id: number;
            name: string | null;
            reason: string;
        };
        BankCounter: {
            /** @description What the bank has in hand */
            coin: number;
            cover: number;
            deposit: number;
            /** @description The most that it pays, as a share a day */
            deposit_rate: number;
            loan: number;
            loan_days: number;
            loan_rate: number;
            most_to_borrow: number;
            most_to_withdraw: number;
            premium: number;
        };
        /** @description A realm that stands, or once did */
        Banner: {
            colour: number;
            device: number;
            from_tick: number;
            id: number;
            name: string;
            /** @description Null while it stands */
            to_tick: number | null;
        };
        /** @enum {string} */
        Battery: "none" | "port" | "starboard" | "bow" | "stern" | "small_arms";
        Battle: {
            at_sea: boolean;
            /** @description Of the war; or on a port's page, those who do not hold the port */
            attackers: components["schemas"]["Force"];
            began_tick: number;
            defenders: components["schemas"]["Force"];
            /** @description Null while it lasts */
            ended_tick: number | null;
            /** @description At sea, the nearest */
            port: components["schemas"]["Isle"];
            victor: components["schemas"]["Camp"] | null;
        };
        /** @description As a report ages, its figures fade toward what is assumed of strangers */
        Belief: {
            age_days: number;
            /** @description The good for which a purse is thought to be up */
            contract: components["schemas"]["Good"] | null;
            /** @description People over capacity */
            crowding: number;
            danger: number;
            festival: boolean;
            food_days: number;
            haven: boolean;
            hearsay: boolean;
            id: number;
            lawlessness: number;
            name: string;
            price_age_days: number | null;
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
            } | null;
            prosperity: number;
            ruin: boolean;
            /** @description What it is thought to have for sale */
            stocks: {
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
            } | null;
            truly_haven: boolean;
            /** @description What it is thought ready to buy */
            wants: {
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
            } | null;
            x: number;
            y: number;
        };
        /** @description The sea as a port or a captain believes it to be */
        Beliefs: {
            id: number;
            kind: components["schemas"]["SubjectKind"];
            name: string;
            reports: components["schemas"]["Belief"][];
            tick: number;
        };
        /** @description A realm, which may since have ended */
        Belligerent: {
            id: number;
            name: string;
        };
        /** @enum {string} */
        Bond: "none" | "below" | "above";
        Branch: {
            file: string;
            tick: number;
        };
        Budget: {
            arrears_days: number;
            /** @description The most that it may owe */
            credit: number;
            most_tariff: number;
            most_tax: number;
            /** @description A day of the crown's chests in all its ports, by their last returns, as `yesterday` */
            ports: components["schemas"]["DailyFlow"][];
            /** @description Left over each day, as the capital reckons it */
            revenue: number;
            spending: {
                administration: number;
                arms: number;
                relief: number;
                schools: number;
            };
            /** @description What each port is to hold for the crown, a head */
            stockpile: {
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
            tariff: number;
            taxes: {
                middle: number;
                poor: number;
                rich: number;
            };
            treasury: components["schemas"]["DailyFlow"][];
        };
        /** @enum {string} */
        Calling: "labourers" | "artisans" | "mariners" | "soldiers" | "clerks" | "clergy" | "merchants" | "gentry";
        /** @enum {string} */
        Camp: "attackers" | "defenders";
        Captain: {
            best_profit: number;
            id: number | null;
            name: string;
            office: components["schemas"]["Office"];
            prizes: number;
            rank: string;
            /** @description A tick */
            since: number;
            skills: {
                command: number;
                gunnery: number;
                seamanship: number;
            };
            /** @description The office in words */
            title: string;
            traits: {
                boldness: number;
                greed: number;
                wanderlust: number;
            };
            voyages: number;
        };
        /** @description A port that changed hands by siege */
        Capture: {
            by: components["schemas"]["Camp"];
            port: components["schemas"]["Isle"];
            /** @description Whether it went back to its own realm */
            relieved: boolean;
            tick: number;
        };
        CaughtShip: {
            hull: number;
            hull_class: components["schemas"]["HullClass"];
            id: number;
            name: string;
            rig: number;
            role: components["schemas"]["Role"];
            /**
             * @description What she is doing
             * @enum {string}
             */
            state: "idle" | "trading" | "sheltering" | "sailing" | "cruising" | "fleeing" | "chasing" | "shadowing" | "assisting" | "blockading" | "raiding" | "patrolling" | "besieging" | "hove_to" | "adrift" | "mutinous" | "steering" | "escorting" | "in_line" | "landing";
        };
        /** @enum {string} */
        Cause: "none" | "chance" | "contagion" | "blockade" | "no_ships" | "poverty" | "shortage" | "bought" | "beach_built" | "haven_built" | "foundered" | "storm" | "gunfire" | "scuttled" | "shore_guns" | "starved" | "paid_off" | "hunger" | "hardship" | "graft" | "disorder" | "own_choice" | "seized" | "mutiny" | "haven_fell" | "purse_spent" | "stocked" | "expired" | "rain" | "food" | "care" | "ritual" | "favouritism" | "pardon" | "raid" | "outlawry" | "misrule" | "plunder" | "embargo" | "stale_news" | "no_seller" | "too_few_hulls" | "lean_season" | "late_cargo" | "ruin" | "no_berth" | "rebels" | "silence" | "united" | "dwindled" | "capital_lost" | "death" | "vote" | "reform" | "revolution" | "crown_built" | "war" | "alliance" | "access" | "subsidy" | "vassalage" | "sphere" | "claim" | "pretext" | "broken_truce" | "crisis" | "intervention" | "victory" | "white_peace" | "lapsed" | "conceded" | "backed_down" | "liberation" | "independence" | "conquest" | "repulsed" | "battle" | "recalled" | "task_done" | "outmatched" | "unsupplied" | "peace";
        /** @description A port's contract, as it is offered to a captain */
        Charter: {
            days_left: number;
            good: components["schemas"]["Good"];
            port: components["schemas"]["Mention"];
            purse: number;
            reward: number;
        };
        Checked: {
            /** @description The gold that a realm's command takes from its treasury, if any */
            price: number | null;
            /** @description Null if it would be obeyed */
            refusal: components["schemas"]["Objection"] | null;
        };
        Checks: {
            /** @description In the order asked */
            items: components["schemas"]["Checked"][];
        };
        Choice: {
            effects: string[];
            name: string;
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
        /** @enum {string} */
        Colours: "national" | "truce" | "marque";
        Column: {
            choices?: string[];
            movement?: components["schemas"]["Movement"];
            name: string;
            /** @description Steps on the wire */
            per_unit?: number;
            tolerance?: number;
            type: components["schemas"]["FieldType"];
        };
        Company: {
            /** @description In pips of a die */
            dug_in: number;
            experience: number;
            general: components["schemas"]["Leader"] | null;
            kind: string;
            levy: boolean;
            men: number;
            organisation: number;
            /** @description Null for rebels, or if it has ended */
            realm: components["schemas"]["Mention"] | null;
            rebels: boolean;
        };
        /** @enum {string} */
        Compass: "north" | "north_east" | "east" | "south_east" | "south" | "south_west" | "west" | "north_west";
        /** @description A ship of her fleet */
        Consort: {
            activity: string;
            captain: string;
            cover: components["schemas"]["Cover"] | null;
            gold: number;
            hold: number;
            hold_used: number;
            hull: number;
            hull_class: components["schemas"]["HullClass"];
            id: number;
            /** @description Null while her owner is at sea */
            insurance: components["schemas"]["Insurance"] | null;
            insure_refusal: components["schemas"]["Objection"] | null;
            name: string;
            /** @description What the port where she lies would pay for her */
            offer: number | null;
            /** @description Where she lies */
            port: components["schemas"]["Mention"] | null;
            /** @description What her captain keeps aboard */
            purse: number;
            /** @description Levels */
            refits: {
                guns: number;
                sails: number;
                sheathing: number;
            };
            route: components["schemas"]["RouteStop"][];
            sell_refusal: components["schemas"]["Objection"] | null;
            shift_refusal: components["schemas"]["Objection"] | null;
            /** @description For a day at sea */
            wages: number;
            /** @description The most that a yard gives for the hull */
            worth: number;
            x: number;
            y: number;
        };
        /** @description A purse that a port has put up for a good */
        Contract: {
            gold: number;
            good: components["schemas"]["Good"];
            /** @description A tick */
            until: number;
        };
        CouncilOffice: {
            /** @description Whether the council holds it while its ruler is there */
            delegated: boolean;
            office: components["schemas"]["Ministry"];
        };
        /** @description What a port's bank pays if the hull is lost */
        Cover: {
            days_left: number;
            gold: number;
            port: components["schemas"]["Mention"];
        };
        /** @enum {string} */
        Creed: "uncertain" | "care" | "ritual" | "favouritism";
        Crisis: {
            /** @description The claimant, and then its backers */
            attackers: components["schemas"]["Belligerent"][];
            began_tick: number;
            cause: components["schemas"]["Prose"];
            claim: components["schemas"]["WarGoal"];
            /** @description The holder, and then its backers */
            defenders: components["schemas"]["Belligerent"][];
            /** @description Null while it lasts */
            end: components["schemas"]["Prose"] | null;
            /** @description Null while it lasts */
            ended_tick: number | null;
            id: number;
            name: string;
            /** @description Conceded, backed_down, war or lapsed. Null while it lasts */
            outcome: components["schemas"]["Cause"] | null;
            /** @description The great powers that were asked to take a side */
            powers: components["schemas"]["Belligerent"][];
            /** @description At 1 it is war */
            temperature: number;
            /** @description A day apart, from its first */
            temperatures: number[];
            tick: number;
            /** @description That it came to, while that is kept */
            war: components["schemas"]["Mention"] | null;
            x: number;
            y: number;
        };
        CrisisRow: {
            /** @description The claimant, and then its backers */
            attackers: components["schemas"]["Belligerent"][];
            began_tick: number;
            /** @description The holder, and then its backers */
            defenders: components["schemas"]["Belligerent"][];
            /** @description Null while it lasts */
            ended_tick: number | null;
            id: number;
            name: string;
            /** @description Conceded, backed_down, war or lapsed. Null while it lasts */
            outcome: components["schemas"]["Cause"] | null;
            /** @description At 1 it is war */
            temperature: number;
            x: number;
            y: number;
        };
        /** @description A gain or a loss from the ledger. The day turns at the port's own hour */
        DailyFlow: {
            flow: components["schemas"]["Flow"];
            label: string;
            today: number;
            yesterday: number;
        };
        /** @description The sum of a player's orders of one kind and good, in one call at a quay */
        Dealing: {
            amount: number;
            gold: number;
            good?: components["schemas"]["Good"];
            kind: components["schemas"]["EventKind"];
        };
        /** @description The rung that fired, and the figures that it weighed */
        Decision: {
            /** @description Whom it is about */
            concerns: {
                id: number;
                kind: components["schemas"]["SubjectKind"];
            }[];
            figures: components["schemas"]["Weighed"][];
            links: components["schemas"]["Link"][];
            reason: components["schemas"]["Reason"];
            text: string;
            tick: number;
        };
        /** @enum {string} */
        DeedKind: "took_gift" | "gave_gift" | "took_offering" | "prayed" | "withdrew" | "collected";
        /** @enum {string} */
        Demand: "port" | "cluster" | "liberation" | "colony" | "annexation" | "vassalage" | "independence" | "sphere" | "reparations" | "disarmament" | "humiliation" | "government" | "status_quo";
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
            /** @description More islands, whose ids follow those; each is a port once it is settled */
            wild_isles: number;
        };
        Digest: {
            digest: string;
            tick: number;
        };
        /** @description An event that awaits a choice */
        Dilemma: {
            /** @description The same, with what comes of each */
            choices: components["schemas"]["Choice"][];
            event: string;
            /** @description The first is taken if none is chosen in time */
            options: string[];
            until_tick: number | null;
        };
        /** @description Orders from a capital, a report to it or a letter to another, in a ship's hold */
        Dispatch: {
            from: components["schemas"]["Mention"];
            gold: number;
            kind: components["schemas"]["DispatchKind"];
            /** @description A tick */
            sent: number;
            ship: components["schemas"]["Mention"];
            to: components["schemas"]["Mention"];
            x: number;
            y: number;
        };
        /** @enum {string} */
        DispatchKind: "orders" | "report" | "letter";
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
            wild_isles: components["schemas"]["DraftIsland"][];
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
                    chase_shots: number | null;
                    envelope: {
                        firing_range: {
                            p10: number | null;
                            p50: number | null;
                            p90: number | null;
                        };
                        off_the_wind: {
                            p10: number | null;
                            p50: number | null;
                            p90: number | null;
                        };
                        speed: {
                            p10: number | null;
                            p50: number | null;
                            p90: number | null;
                        };
                        turn: {
                            p10: number | null;
                            p50: number | null;
                            p90: number | null;
                        };
                    };
                    guns_bearing_share: number;
                    hit_share: number | null;
                    raking_broadsides: number | null;
                    raking_share: number | null;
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
                    chase_shots: number | null;
                    envelope: {
                        firing_range: {
                            p10: number | null;
                            p50: number | null;
                            p90: number | null;
                        };
                        off_the_wind: {
                            p10: number | null;
                            p50: number | null;
                            p90: number | null;
                        };
                        speed: {
                            p10: number | null;
                            p50: number | null;
                            p90: number | null;
                        };
                        turn: {
                            p10: number | null;
                            p50: number | null;
                            p90: number | null;
                        };
                    };
                    guns_bearing_share: number;
                    hit_share: number | null;
                    raking_broadsides: number | null;
                    raking_share: number | null;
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
                their_gunnery: number | null;
                their_seamanship: number | null;
                tier: number | null;
            };
            twists: components["schemas"]["Twist"][];
            version: number;
        };
        /** @enum {string} */
        DrillScenario: "lone_privateer" | "lone_pirate" | "pirate_pair" | "pirate_pack" | "navy_patrol" | "ambush" | "as_they_come" | "duel" | "squadron_action";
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
            their_gunnery: number | null;
            their_seamanship: number | null;
            tier: number | null;
        };
        DrillStatus: {
            /** @description Of your own line, in a squadron action */
            consorts: components["schemas"]["Fighter"][];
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
        /** @description A realm that left the war, or ended, before the war did */
        Dropout: {
            camp: components["schemas"]["Camp"];
            id: number;
            left_tick: number;
            name: string;
        };
        Election: {
            /** @description A tick */
            counted: number;
            /** @description Ports whose votes came in time */
            returns: number;
            winner: string;
        };
        /** @description A realm, a war or a crisis that has ended. `x` and `y` are where it did */
        Ended: {
            end: components["schemas"]["Event"];
            id: number;
            name: string;
            state: components["schemas"]["EndedState"];
            x: number;
            y: number;
        };
        /** @enum {string} */
        EndedState: "ended";
        Enemy: {
            id: number;
            meetings: number;
            name: string;
            office: components["schemas"]["Office"];
            /** @description The office in words */
            title: string;
            why: components["schemas"]["Prose"];
        };
        Episode: {
            began_tick: number;
            beginning: components["schemas"]["Prose"];
            /** @description Null if none is known */
            cause: components["schemas"]["Prose"] | null;
            /** @description Its first, last and most notable events, oldest first */
            course: components["schemas"]["Event"][];
            /** @description Null while it runs */
            end: components["schemas"]["Prose"] | null;
            /** @description Null while it runs */
            ended_tick: number | null;
            /** @description How many it has in all */
            events: number;
            id: number;
            kind: components["schemas"]["EpisodeKind"];
            name: string;
            /** @description Those who figure most in its course */
            people: components["schemas"]["LifeRow"][];
            ports: components["schemas"]["PortPlace"][];
            /** @description Its toll in a few words; it may be empty */
            so_far: string;
            /** @description Its war, storm, port, realm or person. Null if it has only its waters */
            subject: components["schemas"]["Ref"] | null;
            /** @description Its toll in words; it may be empty */
            summary: components["schemas"]["Prose"];
            toll: components["schemas"]["TollFigure"][];
            /** @description Its toll as one figure, to compare it with others */
            weight: number;
            x: number;
            y: number;
        };
        /** @enum {string} */
        EpisodeKind: "famine" | "plague" | "career" | "haven" | "reign" | "revolution" | "war" | "storm";
        /** @description Related events that make one story */
        EpisodeRow: {
            began_tick: number;
            /** @description Null while it runs */
            ended_tick: number | null;
            id: number;
            kind: components["schemas"]["EpisodeKind"];
            name: string;
            /** @description Its toll in a few words; it may be empty */
            so_far: string;
            /** @description Its war, storm, port, realm or person. Null if it has only its waters */
            subject: components["schemas"]["Ref"] | null;
            /** @description Its toll as one figure, to compare it with others */
            weight: number;
            x: number;
            y: number;
        };
        /** @description The episode that an event is part of */
        EpisodeTag: {
            id: number;
            kind: components["schemas"]["EpisodeKind"];
            name: string;
            /** @description Its toll once this had happened, such as "7 ports struck"; it may be empty */
            so_far: string;
        };
        /** @description An entry in the chronicle */
        Event: {
            /** @description The event that led to it, if one is known to have */
            cause_seq: number | null;
            data: components["schemas"]["EventData"];
            day: number;
            /** @description Null unless it was part of one that had a name by then */
            episode: components["schemas"]["EpisodeTag"] | null;
            /** @description Whether it stood out against this sea's own past */
            great: boolean;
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
            /** @description All of them. Its own `kind`, `good`, `amount` and `gold` are those of one of these */
            dealings?: components["schemas"]["Dealing"][];
            /** @description The `seq` of the first that it has absorbed */
            first_seq?: number;
            /** @description Who gave up command */
            former?: {
                id: number | null;
                name: string;
                office: components["schemas"]["Office"];
            };
            /** @description Its kind says what it was for */
            gold?: number;
            good?: components["schemas"]["Good"];
            /** @description The admiral or general who led for the realm, or the player who went ashore */
            leader?: {
                id: number | null;
                name: string;
                office: components["schemas"]["Office"];
            };
            /** @description And for the other realm */
            other_leader?: {
                id: number | null;
                name: string;
                office: components["schemas"]["Office"];
            };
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
            /** @description The `seq` of an earlier dealing, now gone, which this one has absorbed */
            replaces?: number;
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
        EventKind: "season" | "storm" | "lanes_rewoven" | "signed_on" | "started_again" | "made_port" | "cargo_bought" | "cargo_sold" | "contract_taken" | "contract_kept" | "contract_broken" | "colours_struck" | "mate_took_helm" | "famine" | "famine_ended" | "chance_event" | "chance_event_ended" | "migration" | "ship_launched" | "ship_lost" | "ship_overdue" | "ship_returned" | "blown_adrift" | "hove_to" | "aid_at_sea" | "rich_voyage" | "promotion" | "captain_retired" | "voyage_ordered" | "mutiny" | "mutiny_quelled" | "captain_deposed" | "desertion" | "turned_pirate" | "battle" | "broke_off" | "plunder" | "prize_taken" | "prize_recovered" | "raid" | "blockade" | "bounty_posted" | "bounty_paid" | "privateer_commissioned" | "privateer_stood_down" | "rebellion" | "rebellion_quelled" | "overthrow" | "succession" | "scandal" | "tax_raised" | "tax_cut" | "tariff_set" | "exports_held" | "garrison_raised" | "hull_ordered" | "festival" | "public_works" | "development" | "workshop_built" | "workshop_demolished" | "workshop_switched" | "workshop_repaired" | "haven_fell" | "siege" | "haven_redeemed" | "alliance" | "alliance_ended" | "rivalry" | "embargo" | "embargo_lifted" | "betrayal" | "turned_away" | "aid_convoy" | "contract_posted" | "contract_closed" | "visitation_began" | "miracle" | "visitation_ended" | "word_of_miracle" | "stores_bought" | "guns_bought" | "yard_paid" | "crew_paid" | "reward_paid" | "loan_taken" | "loan_repaid" | "stake_reclaimed" | "pardoned" | "work_built" | "work_lost" | "port_ruined" | "port_resettled" | "supply_agreed" | "realm_founded" | "charter_taken" | "realm_ended" | "port_joined" | "port_seceded" | "port_written_off" | "claim_made" | "ruler_raised" | "succession_disputed" | "government_changed" | "dispatch_lost" | "treasure_landed" | "budget_set" | "loan_raised" | "bankruptcy" | "workshop_enlarged" | "election_called" | "election_held" | "party_appointed" | "reform_enacted" | "focus_set" | "decision_taken" | "realm_event" | "option_chosen" | "movement_formed" | "movement_suppressed" | "port_seized" | "port_retaken" | "crime_wave" | "technology_learned" | "invention_made" | "learning_lost" | "pact_made" | "pact_ended" | "call_refused" | "pretext_found" | "plot_discovered" | "war_declared" | "war_joined" | "war_goal_added" | "peace_refused" | "war_left" | "war_ended" | "terms_imposed" | "port_ceded" | "mobilised" | "demobilised" | "marque_issued" | "company_raised" | "leader_raised" | "leader_lost" | "squadron_sailed" | "sea_battle" | "ship_captured" | "troops_landed" | "troops_drowned" | "land_battle" | "siege_laid" | "port_occupied" | "port_relieved" | "power_rose" | "power_fell" | "influence_used" | "invested_abroad" | "crisis_began" | "crisis_backed" | "crisis_ended" | "settlers_landed" | "colony_founded" | "colony_raised" | "marque_taken" | "rules_changed" | "sea_stirred" | "announcement" | "laid_up" | "hull_bought" | "hull_sold" | "refitted" | "flag_shifted" | "prize_kept" | "consort_lost" | "route_set" | "purse_settled" | "deposited" | "withdrawn" | "borrowed" | "bank_repaid" | "loan_called" | "bank_failed" | "insured" | "claim_paid" | "warehouse_bought" | "goods_stored" | "goods_loaded" | "shares_bought" | "shares_sold" | "shares_lost" | "office_taken" | "office_lost";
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
        /** @description The rebels of one port */
        Faction: {
            /** @description A tick, if they hold the port */
            holding_since: number | null;
            /** @description From 0 to 1 */
            organisation: number;
            port: components["schemas"]["Mention"];
            rebels: string | null;
        };
        /** @enum {string} */
        Favour: "hostile" | "opposed" | "neutral" | "cordial" | "friendly";
        /** @description A port's side of belonging to a realm */
        Fealty: {
            administration: number;
            capital: components["schemas"]["Mention"];
            /** @description The crown's gold there */
            chest: number;
            /** @description From the capital, by a brig's sailing */
            days_away: number;
            faction: components["schemas"]["Faction"] | null;
            movements: components["schemas"]["PopularMovement"][];
            /** @description The tick at which the orders that it obeys left the capital; null if it has had none */
            orders_sent: number | null;
            /** @description Null if it has ended, and the port has not yet heard */
            realm: components["schemas"]["Mention"] | null;
            /** @description A tick */
            since: number;
            /** @description The crown's goods there */
            stockpile: {
                [key: string]: number;
            };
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
        Figure: "none" | "food_days" | "expected_profit" | "least_profit" | "peril" | "distance" | "hull" | "hull_limit" | "odds" | "odds_wanted" | "prize_value" | "sails_seen" | "loot" | "danger" | "haven_strength" | "treasury" | "cost" | "score" | "loyalty" | "idle_days" | "condition" | "fleet" | "opinion" | "days_left" | "believed_loot" | "believed_risk" | "militancy" | "radicalism" | "support" | "debt" | "revenue" | "points" | "report_age" | "profit" | "true_odds" | "war_score" | "exhaustion" | "tension" | "influence" | "supply" | "companies" | "war_odds";
        /** @enum {string} */
        FleetFate: "afloat" | "deserted" | "pirate" | "lost";
        FleetShip: {
            /** @description The tick at which she will be given up; null while she lies at home */
            due: number | null;
            /** @description The truth, which the port may not have learned */
            fate: components["schemas"]["FleetFate"];
            hull_class: components["schemas"]["HullClass"];
            id: number;
            name: string;
        };
        /** @enum {string} */
        Flow: "founding" | "scenario" | "made" | "used_in_recipes" | "consumed" | "spoiled" | "births" | "starvation" | "sickness" | "income" | "ship_upkeep" | "workshop_upkeep" | "extravagance" | "works" | "festivals" | "militia" | "shipbuilding" | "repairs" | "rations" | "powder" | "lost_at_sea" | "looted" | "wages" | "stakes" | "miracles" | "offerings" | "works_upkeep" | "affairs" | "battle" | "imports" | "exports" | "provisions" | "aid" | "raids" | "fenced" | "purses" | "graft" | "bounties" | "contracts" | "pay" | "spending" | "poor_taxes" | "middle_taxes" | "rich_taxes" | "tariffs" | "profits" | "schools" | "administration" | "relief" | "arms" | "subsidies" | "stockpile" | "grants" | "tribute" | "remittances" | "court" | "loans" | "interest" | "navy" | "army" | "abroad";
        Focus: {
            name: string;
            /** @description Those that it is meant for */
            ports: components["schemas"]["Mention"][];
        };
        Folk: {
            /** @description The coin in it */
            bank: number;
            classes: components["schemas"]["SocialClass"][];
            creeds: {
                care: number;
                favouritism: number;
                ritual: number;
                uncertain: number;
            };
            /** @description By the bank to the crown */
            lent: number;
            /** @description The islanders come first */
            peoples: components["schemas"]["PortPeople"][];
        };
        /** @description One side's part in a battle */
        Force: {
            /** @description Men ashore, and ships at sea */
            engaged: number;
            /** @description At sea, the damage taken, in hulls' worth */
            harm: number;
            leader: string | null;
            /** @description That person's */
            leader_id: number | null;
            /** @description Men killed, or ships sunk and taken */
            lost: number;
            /** @description Null for rebels */
            realm: number | null;
        };
        Forces: {
            /** @description Those ashore */
            admirals: components["schemas"]["Leader"][];
            /** @description The companies at the capital */
            army: components["schemas"]["Company"][];
            /** @description By the last returns, levies apart */
            companies: number;
            hunts_rebels: boolean;
            /** @description Whether it has issued letters of marque */
            marque: boolean;
            mobilised: boolean;
            most_companies: number;
            naval_supply: number;
            ships: components["schemas"]["Warship"][];
            squadrons: components["schemas"]["Squadron"][];
            /** @description The share of what its forces need that they get */
            supply: number;
            supply_used: number;
            /** @description Gold a day, for ships and companies */
            upkeep: number;
        };
        /** @enum {string} */
        Fortune: "in_revolt" | "besieged" | "starving" | "blockaded" | "haven" | "restless" | "hungry" | "lawless" | "poor" | "thriving" | "steady" | "ruined";
        Garrison: {
            battle: components["schemas"]["Battle"] | null;
            /** @description Of every side */
            companies: components["schemas"]["Company"][];
            /** @description The realms that it takes for enemies */
            foes: components["schemas"]["Mention"][];
            keel: components["schemas"]["Keel"] | null;
            occupier: components["schemas"]["Mention"] | null;
            /** @description What is left of its defences, while it is besieged */
            siege: number | null;
            /** @description In a race to settle its ruins */
            stakes: components["schemas"]["Stake"][];
            /** @description As a flashpoint, from 0 to 1 */
            tension: number;
            tenure: components["schemas"]["Tenure"];
        };
        /** @description The front page of a span of time, as it would have read at its end */
        Gazette: {
            /** @description Islands whose realm or state is not what it was */
            changes: components["schemas"]["PortChange"][];
            fell: components["schemas"]["RiseOrFall"][];
            /** @description The chief news of each that is followed and had any */
            followed: components["schemas"]["Story"][];
            from_tick: number;
            /** @description Null if there was no news */
            lead: components["schemas"]["Story"] | null;
            /** @description Null if the span has fewer than two samples */
            markets: components["schemas"]["Markets"] | null;
            /** @description Those that held a port at either end */
            realms: components["schemas"]["Banner"][];
            /** @description Those that changed hands */
            records: components["schemas"]["Prose"][];
            rose: components["schemas"]["RiseOrFall"][];
            stories: components["schemas"]["Story"][];
            summary: components["schemas"]["Prose"];
            title: string;
            to_tick: number;
        };
        /** @enum {string} */
        Goal: "idle" | "rest" | "harvest" | "collect" | "draw_water" | "share" | "worship" | "withdraw" | "go_home";
        /** @enum {string} */
        Good: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
        /** @description What a realm thinks of a player */
        GoodName: {
            /** @description From -1 to 1 */
            name: number;
            realm: components["schemas"]["Mention"];
        };
        /** @enum {string} */
        GunState: "crew_risen" | "colours_down" | "she_has_struck" | "out_of_range" | "off_the_arcs" | "reloading" | "ready";
        /** @description How her guns lie on her quarry, or else on a ship that is attacking her */
        Guns: {
            /** @description What bears now */
            battery: components["schemas"]["Battery"];
            foe: components["schemas"]["Mention"];
            /** @description Of each salvo. Null out of range */
            hit_chance: number | null;
            state: components["schemas"]["GunState"];
            text: string;
            /** @description The least that would bring a broadside to bear, in degrees to starboard */
            turn: number | null;
            /** @description Whether she is to windward */
            weather_gauge: boolean;
        };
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
            /** @description Her latest */
            absence: components["schemas"]["Absence"] | null;
            /** @description Each good aboard */
            cargo: {
                good: components["schemas"]["Good"];
                /** @description What a unit of it cost */
                paid: number;
                quantity: number;
            }[];
            contract: components["schemas"]["Charter"] | null;
            fleet: components["schemas"]["Consort"][];
            /** @description Null unless she is attacking or attacked */
            guns: components["schemas"]["Guns"] | null;
            holdings: components["schemas"]["PortHolding"][];
            most_consorts: number;
            most_stops: number;
            passage: components["schemas"]["Passage"] | null;
            /** @description Null unless she rules */
            petitions: components["schemas"]["Petitions"] | null;
            player: {
                debt: number;
                fame: number;
                furthest_wave: number;
                helm: components["schemas"]["Helmsman"];
                id: number;
                /** @description The last three things to befall her ship, oldest first */
                incidents: components["schemas"]["Incident"][];
                infamy: number;
                laid_up: boolean;
                /** @description Until she starts again */
                lost_ship: {
                    id: number;
                    /** @description Null if she was lost before incidents were kept */
                    name: string | null;
                } | null;
                name: string;
                names: components["schemas"]["GoodName"][];
                office: components["schemas"]["Appointment"] | null;
                /** @description Her id in /api/v1/people */
                person: number | null;
                repayment: number;
                role: components["schemas"]["Role"] | null;
                ship: components["schemas"]["Mention"] | null;
                ships_lost: number;
                /** @description The tick */
                signed_on: number;
                standing_orders: components["schemas"]["StandingOrders"];
                /** @description Her gold, goods, hulls and shares, less her debts */
                worth: number;
            };
            /** @description The quay where she lies, with its market */
            port: components["schemas"]["Quay"] | null;
            /** @description Ports nearby or in her book, with what she has heard of each */
            ports: components["schemas"]["KnownPort"][];
            /** @description By kind of intent */
            refusals: {
                aim: components["schemas"]["Objection"] | null;
                arm: components["schemas"]["Objection"] | null;
                borrow: components["schemas"]["Objection"] | null;
                break_off: components["schemas"]["Objection"] | null;
                buy_warehouse: components["schemas"]["Objection"] | null;
                deposit: components["schemas"]["Objection"] | null;
                hand_over: components["schemas"]["Objection"] | null;
                insure: components["schemas"]["Objection"] | null;
                lay_up: components["schemas"]["Objection"] | null;
                leave_office: components["schemas"]["Objection"] | null;
                provision: components["schemas"]["Objection"] | null;
                raise_black_flag: components["schemas"]["Objection"] | null;
                repair: components["schemas"]["Objection"] | null;
                repay: components["schemas"]["Objection"] | null;
                start_again: components["schemas"]["Objection"] | null;
                steer: components["schemas"]["Objection"] | null;
                strike: components["schemas"]["Objection"] | null;
                take_commission: components["schemas"]["Objection"] | null;
                take_contract: components["schemas"]["Objection"] | null;
                take_marque: components["schemas"]["Objection"] | null;
                withdraw: components["schemas"]["Objection"] | null;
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
        /** @description One holder's time with a record */
        Holding: {
            /** @description The `seq` of the event that set it, if one did */
            event: number | null;
            holder: components["schemas"]["Ref"];
            /** @description When it took the record */
            since_tick: number;
            text: components["schemas"]["Prose"];
            /** @description When it reached that value */
            tick: number;
            value: number;
        };
        /** @enum {string} */
        HullClass: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
        HullOffer: {
            fleet_refusal: components["schemas"]["Objection"] | null;
            guns: number;
            hold: number;
            hull_class: components["schemas"]["HullClass"];
            /** @description Before any trade-in */
            price: number;
            refusal: components["schemas"]["Objection"] | null;
            speed: number;
        };
        /** @enum {string} */
        Improvement: "sails" | "guns" | "sheathing";
        Incident: {
            kind: components["schemas"]["EventKind"];
            links: components["schemas"]["Link"][];
            text: string;
            tick: number;
        };
        /** @enum {string} */
        Influence: "base" | "prosperity" | "skill" | "generosity" | "firmness" | "integrity" | "lawlessness" | "approval" | "agenda" | "famine" | "crowding" | "graft" | "circuses" | "poverty" | "danger" | "tax" | "grievance" | "modifiers" | "needs" | "unemployment" | "crown_tax" | "politics" | "foreign_rule" | "agitation";
        /** @description What the bank where she lies would insure a hull for */
        Insurance: {
            cover: number;
            premium: number;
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
            invited?: boolean;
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
            id?: number | null;
            /** @constant */
            kind: "rename_player";
            name?: string;
        } | {
            id?: number | null;
            /** @constant */
            kind: "replace_token";
            token_hash?: string;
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
            least_gold?: number | null;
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
        } | {
            /** @constant */
            kind: "set_budget";
            realm?: number | null;
            spending?: {
                administration?: number | null;
                arms?: number | null;
                relief?: number | null;
                schools?: number | null;
            };
            tariff?: number | null;
            taxes?: {
                middle?: number | null;
                poor?: number | null;
                rich?: number | null;
            };
        } | {
            /** @enum {unknown} */
            good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
            /** @constant */
            kind: "set_stockpile";
            per_head?: number;
            realm?: number | null;
        } | {
            gold?: number;
            /** @constant */
            kind: "take_loan";
            realm?: number | null;
        } | {
            gold?: number;
            /** @constant */
            kind: "repay_loan";
            realm?: number | null;
        } | {
            /** @constant */
            kind: "build_work";
            port?: number | null;
            realm?: number | null;
            /** @enum {unknown} */
            work?: "land" | "granary" | "fishery" | "harbour" | "fort" | "dockyard";
        } | {
            /** @enum {unknown} */
            good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
            /** @constant */
            kind: "build_workshop";
            port?: number | null;
            realm?: number | null;
        } | {
            /** @enum {unknown} */
            good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
            /** @constant */
            kind: "close_workshop";
            port?: number | null;
            realm?: number | null;
        } | {
            /** @enum {unknown} */
            good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
            hires_first?: boolean;
            /** @constant */
            kind: "set_workshop";
            port?: number | null;
            realm?: number | null;
            subsidised?: boolean;
        } | {
            focus?: string;
            /** @constant */
            kind: "set_focus";
            port?: number | null;
            realm?: number | null;
        } | {
            /** @constant */
            kind: "start_research";
            realm?: number | null;
            technology?: string;
        } | {
            /** @constant */
            kind: "call_election";
            realm?: number | null;
        } | {
            /** @constant */
            kind: "appoint_party";
            party?: string;
            realm?: number | null;
        } | {
            /** @constant */
            kind: "enact_reform";
            law?: string;
            realm?: number | null;
        } | {
            government?: string;
            /** @constant */
            kind: "take_charter";
            realm?: number | null;
        } | {
            cause?: string;
            /** @constant */
            kind: "suppress_movement";
            realm?: number | null;
        } | {
            /** @constant */
            kind: "restore_order";
            port?: number | null;
            realm?: number | null;
        } | {
            decision?: string;
            /** @constant */
            kind: "take_decision";
            realm?: number | null;
        } | {
            event?: string;
            /** @constant */
            kind: "choose_option";
            option?: string;
            realm?: number | null;
        } | {
            /** @constant */
            kind: "set_council";
            offices?: ("politics" | "learning" | "treasury" | "works" | "diplomacy" | "war" | "forces")[] | null;
            realm?: number | null;
            sits?: boolean;
        } | {
            /** @enum {unknown} */
            errand?: "improve_relations" | "insult" | "offer_alliance" | "end_alliance" | "ask_access" | "give_up_access" | "begin_subsidy" | "end_subsidy" | "free_vassal";
            /** @constant */
            kind: "send_envoy";
            realm?: number | null;
            to?: number | null;
        } | {
            accept?: boolean;
            from?: number | null;
            /** @constant */
            kind: "answer_offer";
            /** @enum {unknown} */
            offer?: "alliance" | "access" | "call" | "appeal" | "peace";
            realm?: number | null;
        } | {
            /** @constant */
            kind: "release_vassal";
            port?: number | null;
            realm?: number | null;
        } | {
            against?: number | null;
            goal?: string;
            /** @constant */
            kind: "fabricate_cause";
            realm?: number | null;
        } | {
            against?: number | null;
            goal?: string;
            /** @constant */
            kind: "declare_war";
            port?: number | null;
            realm?: number | null;
        } | {
            ally?: number | null;
            /** @constant */
            kind: "call_ally";
            realm?: number | null;
            war?: number | null;
        } | {
            goal?: string;
            /** @constant */
            kind: "add_war_goal";
            port?: number | null;
            realm?: number | null;
            war?: number | null;
        } | {
            /** @constant */
            kind: "offer_peace";
            realm?: number | null;
            terms?: number[];
            war?: number | null;
        } | {
            /** @constant */
            kind: "set_influence";
            over?: number | null;
            priority?: number;
            realm?: number | null;
        } | {
            /** @enum {unknown} */
            action?: "raise_regard" | "add_to_sphere" | "remove_from_sphere" | "lower_regard" | "discredit" | "expel" | "ban";
            /** @constant */
            kind: "use_influence";
            over?: number | null;
            realm?: number | null;
            rival?: number | null;
        } | {
            /** @enum {unknown} */
            good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
            /** @constant */
            kind: "invest_abroad";
            port?: number | null;
            realm?: number | null;
        } | {
            /** @constant */
            kind: "press_claim";
            port?: number | null;
            realm?: number | null;
        } | {
            crisis?: number | null;
            /** @constant */
            kind: "take_side";
            realm?: number | null;
            side?: ("attackers" | "defenders") | null;
        } | {
            crisis?: number | null;
            /** @constant */
            kind: "yield_crisis";
            realm?: number | null;
        } | {
            /** @enum {unknown} */
            hull_class?: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
            /** @constant */
            kind: "build_ship";
            port?: number | null;
            realm?: number | null;
        } | {
            company?: string;
            garrison?: boolean;
            /** @constant */
            kind: "raise_company";
            port?: number | null;
            realm?: number | null;
        } | {
            /** @constant */
            kind: "disband";
            port?: number | null;
            realm?: number | null;
            /** @enum {unknown} */
            unit?: "keel" | "company" | "ship";
        } | {
            admiral?: boolean;
            /** @constant */
            kind: "recruit_leader";
            realm?: number | null;
        } | {
            hunts_rebels?: boolean | null;
            /** @constant */
            kind: "set_footing";
            marque?: boolean | null;
            mobilised?: boolean | null;
            realm?: number | null;
        } | {
            companies?: number;
            /** @constant */
            kind: "send_squadron";
            port?: number | null;
            realm?: number | null;
            /** @enum {unknown} */
            task?: "blockade" | "land" | "guard" | "settle" | "proclaim";
            warships?: number;
        } | {
            /** @constant */
            kind: "recall_squadron";
            realm?: number | null;
            squadron?: number | null;
        } | {
            /** @constant */
            kind: "raise_colony";
            port?: number | null;
            realm?: number | null;
        } | {
            /** @constant */
            kind: "take_marque";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "lay_up";
            player?: number | null;
            ship?: number | null;
        } | {
            bank_above?: number | null;
            boldness?: number | null;
            keep_prizes?: boolean | null;
            /** @constant */
            kind: "set_standing_orders";
            lay_up_days?: number | null;
            make_good?: boolean | null;
            player?: number | null;
        } | {
            for_fleet?: boolean;
            /** @enum {unknown} */
            hull_class?: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
            /** @constant */
            kind: "buy_hull";
            player?: number | null;
            ship?: number | null;
        } | {
            consort?: number | null;
            /** @constant */
            kind: "sell_hull";
            player?: number | null;
        } | {
            /** @enum {unknown} */
            improvement?: "sails" | "guns" | "sheathing";
            /** @constant */
            kind: "refit";
            player?: number | null;
            ship?: number | null;
        } | {
            consort?: number | null;
            /** @constant */
            kind: "shift_flag";
            player?: number | null;
            ship?: number | null;
        } | {
            consort?: number | null;
            /** @constant */
            kind: "set_route";
            player?: number | null;
            purse?: number;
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
            gold?: number | null;
            /** @constant */
            kind: "deposit";
            player?: number | null;
            ship?: number | null;
        } | {
            gold?: number | null;
            /** @constant */
            kind: "withdraw";
            player?: number | null;
            ship?: number | null;
        } | {
            gold?: number | null;
            /** @constant */
            kind: "borrow";
            player?: number | null;
            ship?: number | null;
        } | {
            gold?: number | null;
            /** @constant */
            kind: "repay";
            player?: number | null;
            ship?: number | null;
        } | {
            consort?: number | null;
            /** @constant */
            kind: "insure";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "buy_warehouse";
            player?: number | null;
            ship?: number | null;
        } | {
            good?: ("grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships") | null;
            /** @constant */
            kind: "store";
            player?: number | null;
            quantity?: number | null;
            ship?: number | null;
        } | {
            good?: ("grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships") | null;
            /** @constant */
            kind: "load";
            player?: number | null;
            quantity?: number | null;
            ship?: number | null;
        } | {
            /** @enum {unknown} */
            good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
            /** @constant */
            kind: "buy_shares";
            player?: number | null;
            shares?: number;
            ship?: number | null;
        } | {
            /** @enum {unknown} */
            good?: "grain" | "wood" | "meat" | "fiber" | "iron" | "precious_metal" | "food" | "ale" | "clothing" | "weapons" | "luxuries" | "ships";
            /** @constant */
            kind: "sell_shares";
            player?: number | null;
            shares?: number;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "take_office";
            /** @enum {unknown} */
            office?: "commission" | "magistracy" | "haven" | "throne";
            player?: number | null;
            ship?: number | null;
        } | {
            /** @constant */
            kind: "leave_office";
            player?: number | null;
        } | {
            agenda?: ("grow" | "industry" | "wealth" | "fortify" | "splendor" | "order") | null;
            /** @constant */
            kind: "set_agenda";
            player?: number | null;
            ship?: number | null;
            war_agenda?: ("plunder" | "armada" | "fortress" | "hoard") | null;
        } | {
            id?: number | null;
            /** @constant */
            kind: "grant_throne";
            realm?: number | null;
        } | {
            /** @constant */
            kind: "set_regency";
            realm?: number | null;
            regency?: boolean;
        } | {
            defaults?: boolean;
            /** @constant */
            kind: "set_rules";
            rules?: {
                [key: string]: unknown;
            };
        } | {
            /** @constant */
            kind: "patch";
            scenario?: {
                [key: string]: unknown;
            };
        } | {
            /** @constant */
            kind: "announce";
            text?: string;
        } | {
            /** @constant */
            kind: "redact_name";
            name?: string;
        };
        Invention: {
            effects: string[];
            made: boolean;
            name: string;
            needs: string[];
        };
        Invitation: {
            id: number;
            note: string;
            uses_left: number;
        };
        Invited: {
            /** @description Given this once, and kept nowhere */
            code: string;
            id: number;
            note: string;
            uses_left: number;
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
        /** @description How an island stood */
        IslandPlot: {
            /** @description Taken again whenever it has moved by a quarter */
            people: number;
            realm: number | null;
            state: components["schemas"]["PlotState"];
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
        /** @description A port, or a wild isle, which has no page */
        Isle: {
            id: number;
            name: string;
            wild: boolean;
            x: number;
            y: number;
        };
        /** @description A warship on the slip */
        Keel: {
            hull_class: components["schemas"]["HullClass"];
            progress: number;
        };
        /** @description How much a book holds and how stale it is */
        Knowledge: {
            /** @description Those believed to be havens */
            havens: number;
            /** @description Those whose prices are known */
            markets: number;
            /** @description Of the known prices */
            median_age_days: number | null;
            oldest_age_days: number | null;
            /** @description Ports of which there is any word */
            ports: number;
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
                shipyard: boolean;
                /** @description By good, how much she reckons that it would buy */
                wants: {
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
        LastSeen: {
            /** @description Null if the server has not heard from her */
            address: string | null;
        };
        Law: {
            effects: string[];
            in_force: boolean;
            name: string;
            /** @description In research, for a league's next step */
            price: number | null;
            /** @description For a step next to the one in force. It passes with more than half */
            votes: number | null;
        };
        Layout: {
            fields: components["schemas"]["Column"][];
            name: string;
        };
        /** @description A general or an admiral */
        Leader: {
            /** @description In years */
            age: number;
            id: number | null;
            name: string;
            /** @description From 0 to 1 */
            prestige: number;
            /** @description In pips of a die */
            talents: {
                attack: number;
                defence: number;
                organisation: number;
                speed: number;
            };
            traits: string[];
        };
        Leaderboard: {
            by: components["schemas"]["Merit"];
            /** @description Null for all time */
            days: number | null;
            items: components["schemas"]["Placing"][];
            /** @description Pass this as `cursor` for the next page. It is null on the last */
            next: string | null;
        };
        /** @enum {string} */
        LearningState: "known" | "researching" | "open" | "closed";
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
        /** @enum {string} */
        LetterKind: "alliance" | "access" | "call" | "appeal" | "peace" | "acceptance" | "refusal" | "renunciation" | "goodwill" | "insult" | "payment" | "investment" | "homage" | "release" | "declaration" | "tidings" | "treaty" | "intrigue" | "slight";
        Level: {
            quantum: number;
            tile_size: number;
            widest_view: number;
        };
        /** @description All that the annals know of one person */
        Life: {
            /** @description The most notable, oldest first */
            deeds: components["schemas"]["Event"][];
            /** @description A line that tells her from a namesake */
            detail: string;
            /** @description How she left her last office. Null while she serves */
            end: components["schemas"]["Prose"] | null;
            /** @description The most often met */
            enemies: components["schemas"]["Enemy"][];
            episodes: components["schemas"]["EpisodeRow"][];
            figures: components["schemas"]["TollFigure"][];
            from_tick: number;
            id: number;
            life: components["schemas"]["Prose"];
            name: string;
            office: components["schemas"]["Office"];
            /** @description Oldest first */
            offices: components["schemas"]["Term"][];
            /** @description It may since have gone */
            post: components["schemas"]["Ref"];
            serving: boolean;
            /** @description The office in words */
            title: string;
            /** @description Null while she serves */
            to_tick: number | null;
            x: number;
            y: number;
        };
        /** @description Someone who holds or once held an office, under the last */
        LifeRow: {
            /** @description A line that tells her from a namesake */
            detail: string;
            from_tick: number;
            id: number;
            name: string;
            office: components["schemas"]["Office"];
            /** @description It may since have gone */
            post: components["schemas"]["Ref"];
            serving: boolean;
            /** @description The office in words */
            title: string;
            /** @description Null while she serves */
            to_tick: number | null;
            x: number;
            y: number;
        };
        /** @enum {string} */
        Likeness: "comparison" | "repeat" | "unlike" | "rematch";
        /** @description Where a name is in a text */
        Link: {
            /** @description Just past the name */
            end: number;
            id: number;
            kind: components["schemas"]["LinkKind"];
            /** @description Whose name it is, if a person's. `kind` and `id` may then be what she commands or rules */
            person?: number;
            /** @description In Unicode code points from 0 */
            start: number;
        };
        /** @enum {string} */
        LinkKind: "port" | "ship" | "storm" | "realm" | "war" | "crisis" | "person" | "episode";
        /** @description An event as one of its parties wrote it down */
        LogEntry: {
            /** @description What the entry added to the ship's purse, or if negative took from it */
            gold: number;
            /** @description A new keeper's first words */
            handover: string | null;
            /** @description Where the names are in those */
            handover_links: components["schemas"]["Link"][];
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
        MagistrateTraits: {
            firmness: number;
            generosity: number;
            /** @description Null until exposed */
            integrity: number | null;
        };
        MarketRow: {
            base_price: number;
            good: components["schemas"]["Good"];
            price: number;
            stock: number;
            /** @description The stock at which it fetches its base price */
            wanted: number;
        };
        /** @description Between the first and the last daily sample of the span that the world still has */
        Markets: {
            from_day: number;
            prices: components["schemas"]["PriceMove"][];
            summary: components["schemas"]["Prose"];
            to_day: number;
        };
        Match: {
            /** @description A line that tells it from a namesake; it may be empty */
            detail: string;
            id: number;
            /** @description Its ruler or captain, if it has one. A person is her own */
            keeper: components["schemas"]["Person"] | null;
            kind: components["schemas"]["LinkKind"];
            name: string;
            /** @description Such as "haven", "merchant brig" or "lost ship" */
            sort: string;
            x: number;
            y: number;
        };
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
        /** @enum {string} */
        Merit: "worth" | "fame" | "infamy";
        /** @enum {string} */
        Ministry: "politics" | "learning" | "treasury" | "works" | "diplomacy" | "war" | "forces";
        /** @description An act of the council, and why */
        Minute: {
            /** @description Whom it is about */
            concerns: {
                id: number;
                kind: components["schemas"]["SubjectKind"];
            }[];
            figures: components["schemas"]["Weighed"][];
            links: components["schemas"]["Link"][];
            /** @description The law, technology, party or the like that it was about */
            matter: string | null;
            purpose: string;
            reason: components["schemas"]["Reason"];
            text: string;
            tick: number;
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
        Modifier: {
            effects: {
                amount: number;
                stat: components["schemas"]["Stat"];
                text: string;
            }[];
            name: string;
            source: components["schemas"]["ModifierSource"];
            /** @description What a garrison or a festival does beside its effects */
            special: string | null;
            /** @description A tick */
            until: number | null;
        };
        /** @enum {string} */
        ModifierSource: "season" | "agenda" | "chance" | "decree" | "uprising" | "reconstruction" | "belief" | "realm" | "government" | "party" | "law" | "learning" | "circumstance" | "focus" | "crime";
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
        NewToken: {
            /** @description Given this once, and kept nowhere. The old one is void */
            token: string;
        };
        /** @description Why an order would be refused now */
        Objection: {
            message: string;
            reason: components["schemas"]["RefusalCode"];
        };
        /** @enum {string} */
        Office: "captain" | "pirate_captain" | "privateer_captain" | "magistrate" | "pirate_lord" | "sovereign" | "navy_captain" | "admiral" | "general";
        OfficeOffer: {
            /** @description Hers, as it counts for this office: for a haven, how bad her worst is */
            name: number;
            name_needed: number;
            office: components["schemas"]["Post"];
            /** @description Gold a day */
            pay: number;
            price: number;
            refusal: components["schemas"]["Objection"] | null;
        };
        Overlay: {
            /** @description If it is shaded by category, a reading is a place in this list, or -1 for none */
            categories: string[];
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
            cover: components["schemas"]["Cover"] | null;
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
            /** @description Levels */
            refits: {
                guns: number;
                sails: number;
                sheathing: number;
            };
            repairing: boolean;
            rig: number;
            role: components["schemas"]["Role"];
            sail: number;
            /** @enum {string} */
            state: "idle" | "trading" | "sheltering" | "sailing" | "cruising" | "fleeing" | "chasing" | "shadowing" | "assisting" | "blockading" | "raiding" | "patrolling" | "besieging" | "hove_to" | "adrift" | "mutinous" | "steering" | "escorting" | "in_line" | "landing";
            target: number | null;
            /** @description For a day at sea */
            wages: number;
            /** @description The most that a yard gives for the hull */
            worth: number;
            x: number;
            y: number;
        };
        /** @description Where a branch left another world, and what was changed there */
        Parent: {
            /** @description Null unless the dice were reseeded */
            dice_seed: string | null;
            /** @description The name that its file had */
            file: string;
            had_scenario: boolean;
            /** @description The rules that were changed, each as RULE=VALUE */
            settings: string[];
            tick: number;
            /** @description That world's id */
            world: string;
        };
        /** @enum {string} */
        Part: "port" | "other_port" | "ship" | "other_ship" | "storm" | "realm" | "other_realm" | "war" | "crisis";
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
        /** @description What awaits a ruler's answer. Her realm's page has the particulars */
        Petitions: {
            /** @description In which she is asked to take a side */
            crises: number;
            /** @description By name */
            events: string[];
            letters: number;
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
        PirateLordTraits: {
            avarice: number;
            cruelty: number;
            cunning: number;
        };
        Placing: {
            fame: number;
            furthest_wave: number;
            helm: components["schemas"]["Helmsman"];
            id: number;
            infamy: number;
            laid_up: boolean;
            name: string;
            office: components["schemas"]["Appointment"] | null;
            /** @description Her id in /api/v1/people */
            person: number | null;
            /** @description From 1. Those with the same score share it */
            rank: number;
            role: components["schemas"]["Role"] | null;
            /** @description The present figure, or with `days` its gain */
            score: number;
            ship: components["schemas"]["Mention"] | null;
            ships_lost: number;
            /** @description The tick */
            signed_on: number;
            /** @description From when the score is counted */
            since_tick: number;
            /** @description Her gold, goods, hulls and shares, less her debts */
            worth: number;
        };
        Player: {
            fame: number;
            furthest_wave: number;
            helm: components["schemas"]["Helmsman"];
            id: number;
            /** @description The last three things to befall her ship, oldest first */
            incidents: components["schemas"]["Incident"][];
            infamy: number;
            laid_up: boolean;
            /** @description Until she starts again */
            lost_ship: {
                id: number;
                /** @description Null if she was lost before incidents were kept */
                name: string | null;
            } | null;
            name: string;
            office: components["schemas"]["Appointment"] | null;
            /** @description Her id in /api/v1/people */
            person: number | null;
            role: components["schemas"]["Role"] | null;
            ship: components["schemas"]["Mention"] | null;
            ships_lost: number;
            /** @description The tick */
            signed_on: number;
            /** @description Her gold, goods, hulls and shares, less her debts */
            worth: number;
        };
        PlayerRow: {
            fame: number;
            furthest_wave: number;
            helm: components["schemas"]["Helmsman"];
            id: number;
            infamy: number;
            laid_up: boolean;
            name: string;
            office: components["schemas"]["Appointment"] | null;
            /** @description Her id in /api/v1/people */
            person: number | null;
            role: components["schemas"]["Role"] | null;
            ship: components["schemas"]["Mention"] | null;
            ships_lost: number;
            /** @description The tick */
            signed_on: number;
            /** @description Her gold, goods, hulls and shares, less her debts */
            worth: number;
        };
        /** @description A cause of war in the making */
        Plot: {
            against: components["schemas"]["Mention"] | null;
            discovered: boolean;
            goal: string;
            progress: number;
        };
        /** @description Columns, in order of day. An island is wild until its first row */
        PlotChanges: {
            day: number[];
            people: number[];
            port: number[];
            realm: (number | null)[];
            /** @description A place in `states` */
            state: number[];
        };
        /** @enum {string} */
        PlotState: "wild" | "town" | "haven" | "ruin";
        Pointer: {
            direction: components["schemas"]["Compass"];
            distance: number;
            port: components["schemas"]["Mention"];
            text: string;
        };
        PopularMovement: {
            /** @description The law that it wants, or `independence` */
            cause: string;
            people: number;
            /** @description At 1 its people take up arms */
            radicalism: number;
        };
        Port: {
            /** @description Of recent policy, from -1 to 1 */
            approval: number;
            capacity: number;
            /** @description The realms that hold it to be rightly theirs */
            claims: components["schemas"]["Mention"][];
            contract: components["schemas"]["Contract"] | null;
            danger: number;
            /** @description The ruler's last on spending */
            decision: components["schemas"]["Decision"] | null;
            /** @description A haven's */
            defences: number | null;
            exports_held: components["schemas"]["Good"][];
            /** @description Null for a free port */
            fealty: components["schemas"]["Fealty"] | null;
            /** @description The ships that it believes it owns */
            fleet: components["schemas"]["FleetShip"][];
            folk: components["schemas"]["Folk"];
            food_days: number;
            /** @description The gravest that applies */
            fortune: components["schemas"]["Fortune"];
            garrison: components["schemas"]["Garrison"];
            /** @description The treasury */
            gold: number;
            grievance: number;
            haven: boolean;
            /** @description Lawful ships that truly call it home */
            hulls: number;
            id: number;
            knowledge: components["schemas"]["Knowledge"];
            lawlessness: number;
            loyalty: number;
            market: components["schemas"]["MarketRow"][];
            modifiers: components["schemas"]["Modifier"][];
            name: string;
            population: number;
            projects: components["schemas"]["Project"][];
            prosperity: number;
            /** @description Of a circle wholly on land */
            radius: number;
            /** @description The primary, then the secondary */
            raw_goods: components["schemas"]["Good"][];
            /** @description Null for a free port */
            realm: number | null;
            /** @description Those it has had dealings with, and any neighbour that it resents. Friends come first */
            relations: components["schemas"]["Relation"][];
            ruin: boolean;
            ruler: components["schemas"]["Ruler"];
            /** @description The cause of its fortune */
            summary: string;
            /** @description The allies that it has agreed to keep in food */
            supplies: components["schemas"]["Supply"][];
            tariff: number;
            tax: number;
            tick: number;
            /** @description Null for a haven */
            unrest: {
                below: number;
                /** @description Spent with loyalty under `below` */
                days: number;
                /** @description The days after which the people rise */
                grace_days: number;
                risen: boolean;
            } | null;
            visitation: components["schemas"]["PortVisitation"];
            why_food: {
                flows: components["schemas"]["DailyFlow"][];
                text: string;
            };
            why_gold: {
                /** @description Graft is taken off income until it is exposed */
                flows: components["schemas"]["DailyFlow"][];
            };
            why_lawlessness: components["schemas"]["Pushes"] | null;
            why_loyalty: components["schemas"]["Pushes"] | null;
            works: components["schemas"]["PortWork"][];
            workshop_sites: number;
            workshops: components["schemas"]["Workshop"][];
            x: number;
            y: number;
        };
        PortChange: {
            from: components["schemas"]["IslandPlot"];
            id: number;
            name: string;
            to: components["schemas"]["IslandPlot"];
            x: number;
            y: number;
        };
        /** @description What she has or owes in one port */
        PortHolding: {
            deposit: number;
            goods: {
                good: components["schemas"]["Good"];
                /** @description What a unit of it cost */
                paid: number;
                quantity: number;
            }[];
            loan: number;
            loan_days_left: number | null;
            port: components["schemas"]["Mention"];
            shares: {
                /** @description The workshop's trade */
                good: components["schemas"]["Good"];
                held: number;
            }[];
            warehouse_room: number;
        };
        /** @description Those who belong to the people of one cluster */
        PortPeople: {
            /** @description The first port of that cluster, after which they are called */
            homeland: components["schemas"]["Mention"] | null;
            share: number;
        };
        /** @description A port on the chart */
        PortPlace: {
            id: number;
            name: string;
            x: number;
            y: number;
        };
        PortRow: {
            capacity: number;
            danger: number;
            food_days: number;
            /** @description The gravest that applies */
            fortune: components["schemas"]["Fortune"];
            /** @description The treasury */
            gold: number;
            grievance: number;
            haven: boolean;
            /** @description Lawful ships that truly call it home */
            hulls: number;
            id: number;
            lawlessness: number;
            loyalty: number;
            name: string;
            population: number;
            prosperity: number;
            /** @description Of a circle wholly on land */
            radius: number;
            /** @description Null for a free port */
            realm: number | null;
            ruin: boolean;
            tariff: number;
            tax: number;
            x: number;
            y: number;
        };
        PortVisitation: {
            heard_at_ports: number;
            /** @description The one that the port has, or lately had */
            latest: components["schemas"]["VisitationRow"] | null;
            /** @description Why an admin could not begin one now */
            refusal: string | null;
        };
        /** @description Something that a port builds by levels, and must keep up */
        PortWork: {
            /** @description Whether the port's spare gold goes to it */
            building: boolean;
            /** @description At 1 it loses a level */
            decay: number;
            /** @description In words; empty at level 0 */
            gives: string;
            level: number;
            /** @description Of the next level */
            next_cost: number;
            /** @description Toward the next level, from 0 to 1 */
            progress: number;
            /** @description In gold a day */
            upkeep: number;
            work: components["schemas"]["Work"];
        };
        /** @enum {string} */
        Post: "commission" | "magistracy" | "haven" | "throne";
        /** @enum {string} */
        Presence: "absent" | "optional" | "required";
        /** @description The sea's mean price of a good */
        PriceMove: {
            from: number;
            good: components["schemas"]["Good"];
            to: number;
        };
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
        /** @description A work or a workshop that is being built with gold set aside for it */
        Project: {
            /** @description Yet to be spent */
            gold: number;
            name: string;
            owner: components["schemas"]["Proprietor"];
            progress: number;
        };
        /** @enum {string} */
        Proprietor: "town" | "merchants" | "crown";
        Prose: {
            links: components["schemas"]["Link"][];
            text: string;
        };
        /** @description An empty island that it is settling, by the last ship to come back from there */
        Prospectus: {
            id: number;
            name: string;
            /** @description Of settlers, landed */
            parties: number;
            rival: components["schemas"]["Mention"] | null;
            wild: boolean;
            won: boolean;
            x: number;
            y: number;
        };
        /** @description A port that the capital takes to be its own, by its last return */
        Province: {
            /** @description Whether it had them when it wrote */
            has_latest_orders: boolean;
            /** @description The rebels who were said to hold it */
            held_by: string | null;
            id: number;
            militancy: number;
            name: string;
            /** @description Who was said to occupy it */
            occupier: components["schemas"]["Mention"] | null;
            people: number;
            truly_ours: boolean;
            /** @description Orders for it that are waiting for a ship */
            writs: number;
            /** @description A tick */
            written: number;
            x: number;
            y: number;
        };
        Push: {
            amount: number;
            influence: components["schemas"]["Influence"];
            label: string;
        };
        /** @description What moves a level. Integrity and graft are left out, of the sum too, until the magistrate is exposed */
        Pushes: {
            pushes: components["schemas"]["Push"][];
            settles_at: number;
        };
        /** @description A war or a crisis that the capital believes to be going on */
        Quarrel: {
            /** @description For its own camp */
            believed_score: number;
            /** @description Null for a power that has only been asked about a crisis */
            camp: components["schemas"]["Camp"] | null;
            /** @description As `offer_peace` counts them */
            goals: components["schemas"]["WarGoal"][];
            name: string;
            subject: {
                id: number;
                kind: components["schemas"]["SubjectKind"];
            };
            truly_over: boolean;
        };
        Quay: {
            bank: components["schemas"]["BankCounter"];
            /** @description The realm whose flag flies over it */
            colours: components["schemas"]["Mention"] | null;
            contract: components["schemas"]["Charter"] | null;
            food_price: number;
            gun_price: number;
            haven: boolean;
            id: number;
            market: components["schemas"]["Stall"][];
            name: string;
            offices: components["schemas"]["OfficeOffer"][];
            regard: number;
            warehouse: components["schemas"]["Warehouse"];
            workshops: components["schemas"]["ShareOffer"][];
            yard: components["schemas"]["Shipyard"] | null;
        };
        /** @enum {string} */
        Rank: "watcher" | "player" | "moderator" | "admin";
        Realm: {
            abroad: components["schemas"]["Abroad"];
            /** @description Whether its ruler may choose the ruling party */
            appoints: boolean;
            /** @description Truly, whatever it has heard */
            at_war: boolean;
            budget: components["schemas"]["Budget"];
            /** @description A port */
            capital: number;
            capital_port: components["schemas"]["Mention"];
            /** @description A league's progress toward one, from 0 to 1 */
            charter: number | null;
            classes: components["schemas"]["SocialClass"][];
            /** @description From 0 to 11 */
            colour: number;
            /** @description Its last few acts, oldest first */
            council: components["schemas"]["Minute"][];
            council_offices: components["schemas"]["CouncilOffice"][];
            council_sits: boolean;
            debt: number;
            decisions: components["schemas"]["RealmDecision"][];
            /** @description The pattern of its flag, from 0 to 7 */
            device: number;
            dilemmas: components["schemas"]["Dilemma"][];
            /** @description Those under way */
            dispatches: components["schemas"]["Dispatch"][];
            /** @description The last */
            election: components["schemas"]["Election"] | null;
            /** @description As they truly are */
            factions: components["schemas"]["Faction"][];
            focuses: components["schemas"]["Focus"][];
            forces: components["schemas"]["Forces"];
            /** @description A tick; 0 if it is as old as the sea */
            founded: number;
            /** @description The treasury */
            gold: number;
            government: string;
            great_power: boolean;
            /** @description A new realm's upper house is first seated at the end of its month */
            house_seated: boolean;
            id: number;
            /** @description Its part of the score */
            industry: number;
            infamy: number;
            inventions: components["schemas"]["Invention"][];
            literacy: number;
            /** @description The ports that truly fly its flag */
            members: components["schemas"]["RealmPort"][];
            /** @description Likewise, in frigates' worth */
            might: number;
            militancy: number;
            /** @description Those that are not its government, party, laws or learning */
            modifiers: components["schemas"]["Modifier"][];
            /** @description By the last returns, largest first */
            movements: components["schemas"]["PopularMovement"][];
            name: string;
            parties: components["schemas"]["RealmParty"][];
            party: string;
            people: number;
            plurality: number;
            /** @description The tick of an election that has been called and not yet counted */
            polling: number | null;
            /** @description How many truly fly its flag */
            ports: number;
            prestige: number;
            /** @description The realm as its capital believes it to be */
            provinces: components["schemas"]["Province"][];
            /** @description From 1, among the realms of its region, by `score`. Reckoned daily */
            rank: number;
            /** @description A league's, or else the others */
            reforms: components["schemas"]["Reform"][];
            /** @description Whether the council does everything, for a player who is away */
            regency: boolean;
            research: components["schemas"]["Research"];
            ruler: components["schemas"]["Sovereign"];
            /** @description Prestige, people, industry and might */
            score: number;
            /** @description As in "the Republic of" */
            style: string;
            /** @description What it has to spend on putting down movements, from 0 to 1 */
            suppression: number;
            /** @description How many it knows */
            technologies: number;
            technology_tree: components["schemas"]["Technology"][];
            /** @description Between elections */
            term_days: number | null;
            tick: number;
            /** @description Of its capital */
            x: number;
            y: number;
        };
        /** @description One of the rules' `decisions`, and what would come of it in this realm */
        RealmDecision: {
            effects: string[];
            name: string;
        };
        /** @description A letter that awaits an answer */
        RealmOffer: {
            from: number;
            offer: components["schemas"]["LetterKind"];
            terms: components["schemas"]["WarGoal"][];
            war: number | null;
            /** @description A tick */
            written: number;
        };
        RealmParty: {
            ideology: string;
            name: string;
            /** @description Whether it may rule under this government */
            permitted: boolean;
            policies: string[];
            ruling: boolean;
            /** @description Its ideology's share */
            upper_house: number;
            /** @description Its share of the count at the last election */
            vote: number | null;
        };
        RealmPort: {
            administration: number;
            /** @description Whether the realm has a lasting claim on it */
            claimed: boolean;
            /** @description From the capital, by a brig's sailing */
            days_away: number;
            has_latest_orders: boolean;
            id: number;
            loyalty: number;
            name: string;
            people: number;
        };
        /** @description Another realm, as this one's capital believes it to be */
        RealmRelation: {
            allied: boolean;
            at_war: boolean;
            banned_until: number | null;
            /** @description Of a war on the other */
            believed_odds: number;
            /** @description The other's ports on which this realm has a claim */
            grudges: number;
            /** @description To the other's harbours */
            has_access: boolean;
            /** @description The tick of its last news */
            heard: number;
            id: number;
            influence: number;
            /** @description From -1 to 1 */
            opinion: number;
            /** @description The war goals that it has fabricated a cause for */
            pretexts: string[];
            /** @description This and the next three are of its embassy there, if it is a great power */
            priority: number;
            /** @description Null if it has ended, and this one has not heard */
            realm: components["schemas"]["Mention"] | null;
            regard: components["schemas"]["Favour"];
            /** @description Owed to the other */
            reparations_until: number | null;
            /** @description Likewise */
            sphere: components["schemas"]["Bond"];
            subsidised: boolean;
            truce_until: number | null;
            true_odds: number;
            /** @description Where the other stands */
            vassalage: components["schemas"]["Bond"];
        };
        RealmRow: {
            /** @description Truly, whatever it has heard */
            at_war: boolean;
            /** @description A port */
            capital: number;
            /** @description From 0 to 11 */
            colour: number;
            debt: number;
            /** @description The pattern of its flag, from 0 to 7 */
            device: number;
            /** @description The treasury */
            gold: number;
            government: string;
            great_power: boolean;
            id: number;
            /** @description Its part of the score */
            industry: number;
            infamy: number;
            literacy: number;
            /** @description Likewise, in frigates' worth */
            might: number;
            militancy: number;
            name: string;
            party: string;
            people: number;
            /** @description How many truly fly its flag */
            ports: number;
            prestige: number;
            /** @description From 1, among the realms of its region, by `score`. Reckoned daily */
            rank: number;
            /** @description Prestige, people, industry and might */
            score: number;
            /** @description As in "the Republic of" */
            style: string;
            /** @description How many it knows */
            technologies: number;
            /** @description Of its capital */
            x: number;
            y: number;
        };
        /** @enum {string} */
        Reason: "none" | "fetch_food" | "carry_aid" | "buy_hull" | "export_surplus" | "carry_migrants" | "backhaul" | "import_luxuries" | "scout" | "arm" | "ordered" | "nothing_worth_sailing_for" | "refitting" | "blockaded" | "homeward" | "evade_raider" | "run_blockade" | "stand_and_fight" | "seek_larder" | "answer_distress" | "storm_driven" | "crew_risen" | "jury_rig" | "captains_order" | "auto_travel" | "awaiting_orders" | "mates_venture" | "turn_on_hunter" | "flee_hunter" | "defend_haven" | "shadow_besieger" | "run_to_mend" | "hunt_prey" | "hunt_timber" | "join_pack" | "resupply" | "fence_loot" | "raid_port" | "rove" | "blockade_port" | "lie_low" | "watch_lane" | "hunt_pirate" | "shadow_pirate" | "break_off" | "besiege_haven" | "patrol" | "stand_down" | "lay_alongside" | "attack_run" | "haul_off" | "close_to_look" | "saving" | "demolish_workshop" | "build_workshop" | "expand_navy" | "hold_festival" | "public_works" | "develop" | "switch_workshop" | "repair_workshop" | "build_raider" | "convert_workshop" | "cover_consort" | "escort_convoy" | "seek_pardon" | "feed_haven" | "join_haven" | "supply_ally" | "fill_contract" | "settle_ruin" | "carry_dispatch" | "answer_event" | "take_charter" | "restore_order" | "concede_reform" | "buy_reform" | "suppress_movement" | "start_research" | "appoint_party" | "call_election" | "ease_taxes" | "retrench" | "spend_more" | "repay_loan" | "take_loan" | "fill_stockpile" | "set_focus" | "take_decision" | "subsidise" | "close_workshop" | "crown_workshop" | "crown_work" | "carry_letter" | "hunt_enemy" | "give_battle" | "refuse_battle" | "keep_line" | "keep_out_of_action" | "blockade_enemy" | "land_troops" | "take_off_troops" | "guard_port" | "land_settlers" | "return_to_base" | "join_fleet" | "lie_in_ordinary" | "accept_offer" | "decline_offer" | "demand_terms" | "sue_for_peace" | "call_ally" | "change_footing" | "send_squadron" | "widen_war" | "declare_war" | "fabricate_cause" | "press_claim" | "take_side" | "yield_crisis" | "build_dockyard" | "build_ship" | "raise_company" | "reduce_forces" | "recruit_leader" | "court_realm" | "subsidise_war" | "use_influence" | "invest_abroad" | "colonise" | "raise_colony" | "release_vassal";
        Receipt: {
            /** @description When it took effect */
            tick: number;
        };
        /** @enum {string} */
        RecordKind: "richest_voyage" | "richest_haul" | "most_feared_pirate" | "greatest_hoard" | "longest_reign" | "largest_realm" | "longest_war" | "bloodiest_battle" | "greatest_sea_battle" | "widest_famine" | "widest_plague" | "deadliest_storm";
        /** @description Anything that has a page, under the name that it had then */
        Ref: {
            id: number;
            kind: components["schemas"]["LinkKind"];
            name: string;
        };
        RefitOffer: {
            improvement: components["schemas"]["Improvement"];
            /** @description That she has */
            level: number;
            most: number;
            price: number;
            refusal: components["schemas"]["Objection"] | null;
        };
        Reform: {
            kind: components["schemas"]["ReformKind"];
            name: string;
            steps: components["schemas"]["Law"][];
        };
        /** @enum {string} */
        ReformKind: "political" | "social" | "league";
        /** @enum {string} */
        RefusalCode: "unknown_ship" | "unknown_port" | "not_a_merchant" | "not_at_home" | "bad_stops" | "bad_quantity" | "not_cargo" | "not_enough_stock" | "hold_too_small" | "plan_too_large" | "pin_off_chart" | "bad_link" | "link_too_long" | "port_off_net" | "net_split" | "lane_on_land" | "too_much_lane" | "unknown_player" | "bad_name" | "name_taken" | "bad_token_hash" | "sign_on_closed" | "muster_full" | "no_lawful_port" | "not_your_ship" | "no_ship" | "has_ship" | "too_soon" | "crew_risen" | "adrift" | "colours_down" | "bad_destination" | "already_there" | "bad_voyage" | "port_closed" | "bad_heading" | "bad_sail" | "not_in_port" | "not_at_sea" | "embargoed" | "none_for_sale" | "none_wanted" | "none_aboard" | "hold_full" | "cannot_afford" | "fully_stored" | "nothing_to_mend" | "already_mending" | "no_contract" | "has_contract" | "not_a_trader" | "too_few_guns" | "ill_regarded" | "not_in_sight" | "not_an_enemy" | "already_struck" | "not_fighting" | "no_quarter" | "already_pirate" | "already_visited" | "port_resting" | "too_many_visitations" | "already_ashore" | "no_visitation" | "visitation_over" | "not_the_visitor" | "no_miracle" | "not_ashore" | "not_enough_power" | "unknown_realm" | "unknown_name" | "not_a_province" | "out_of_bounds" | "treasury_short" | "no_credit" | "against_the_law" | "not_yet" | "already_so" | "lacks_support" | "not_possible" | "too_many_writs" | "bad_amount" | "too_few_points" | "unheard_of" | "no_cause" | "no_quarrel" | "not_the_leader" | "no_offer" | "not_great" | "too_few_forces" | "no_marque" | "no_shipyard" | "fleet_full" | "no_consort" | "not_alongside" | "fully_refitted" | "purse_short" | "bank_short" | "no_deposit" | "no_loan" | "nothing_to_insure" | "too_many_holdings" | "no_warehouse" | "warehouse_full" | "none_stored" | "no_workshop" | "no_shares" | "no_name" | "no_such_office" | "office_held" | "no_office" | "thrones_closed" | "not_yours" | "bad_gold" | "no_security" | "cargo_too_large" | "not_feared" | "not_at_her_seat" | "bad_agenda" | "bad_standing_order" | "already_laid_up" | "malformed" | "fetches_too_little";
        Relation: {
            id: number;
            name: string;
            /** @description From -1 to 1 */
            opinion: number;
            stance: components["schemas"]["Stance"];
            their_stance: components["schemas"]["Stance"];
        };
        Research: {
            per_day: number;
            points: number;
            subject: string | null;
        };
        RiseOrFall: {
            text: components["schemas"]["Prose"];
            who: components["schemas"]["Ref"];
        };
        /** @enum {string} */
        Role: "merchant" | "pirate" | "privateer" | "navy";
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
        RouteStop: {
            buy: {
                good: components["schemas"]["Good"];
                quantity: number;
            }[];
            port: components["schemas"]["Mention"];
            sell: {
                good: components["schemas"]["Good"];
                quantity: number;
            }[];
        };
        Rule: {
            /** @description If so, changing it does nothing to a running world */
            founding_only: boolean;
            /** @description As --set takes it */
            key: string;
            least: number;
            meaning: string;
            most: number;
            unit: string;
            /** @description This release's default */
            usual: number | boolean;
            value: number | boolean;
            /** @description Whether it must be a whole number */
            whole: boolean;
        };
        RuleChange: {
            founding_only: boolean;
            key: string;
            /** @description Likewise */
            now: string;
            /** @description As JSON text */
            was: string;
        };
        RuleList: {
            key: string;
            meaning: string;
            /** @description Of its entries */
            names: string[];
        };
        Ruler: {
            agenda: string;
            /** @description A magistrate's, from 0 to 1 */
            agenda_progress: number | null;
            /** @description The agenda in words */
            aim: string;
            /** @description Null until exposed */
            hoard: number | null;
            id: number | null;
            name: string;
            office: components["schemas"]["Office"];
            /** @description Null unless a player rules */
            player: number | null;
            /** @description A tick */
            since: number;
            skill: number;
            /** @description The office in words */
            title: string;
            traits: components["schemas"]["MagistrateTraits"] | components["schemas"]["PirateLordTraits"];
        };
        Rules: {
            /** @description Chance events, technologies and the like */
            lists: components["schemas"]["RuleList"][];
            /** @description What a crown's dockyard can build */
            naval_hulls: components["schemas"]["HullClass"][];
            rules: components["schemas"]["Rule"][];
            war_goals: components["schemas"]["WarAim"][];
            /** @description What a workshop can make */
            workshop_goods: components["schemas"]["Good"][];
        };
        Sail: {
            /** @description Degrees clockwise from north */
            bearing: number;
            /** @description The realm whose flag she flies */
            colours: components["schemas"]["Mention"] | null;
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
        SeaRecord: {
            /** @description Those who held it, the latest first */
            before: components["schemas"]["Holding"][];
            holder: components["schemas"]["Holding"];
            kind: components["schemas"]["RecordKind"];
            title: string;
            unit: string;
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
        Setback: "none" | "plundered" | "black_flag" | "chased_home" | "out_of_victuals" | "unrecorded" | "blockade" | "war";
        /** @enum {string} */
        Shading: "more_is_better" | "more_is_worse" | "about_middle" | "about_ratio" | "by_category";
        /** @description A share is a hundredth of a workshop's profit */
        ShareOffer: {
            /** @description For the next share; each is dearer than the last */
            ask: number;
            /** @description For each of hers */
            bid: number;
            buy_refusal: components["schemas"]["Objection"] | null;
            for_sale: number;
            good: components["schemas"]["Good"];
            held: number;
            level: number;
            /** @description A day, lately */
            profit: number;
            sell_refusal: components["schemas"]["Objection"] | null;
        };
        Ship: {
            activity: components["schemas"]["Prose"];
            bounty: number;
            captain: components["schemas"]["Captain"];
            captain_name: string;
            colours: components["schemas"]["Mention"] | null;
            /** @description A tick; null but for a privateer */
            commission_until: number | null;
            crew: {
                food_days: number;
                hungry_days: number;
                risen: boolean;
                unrest_days: number;
            };
            decision: components["schemas"]["Decision"] | null;
            destination: {
                x: number;
                y: number;
            } | null;
            /** @description The realms that she believes her own to be at war with */
            foes: (number | null)[];
            gold: number;
            gun_ports: number;
            guns: number;
            hold: {
                capacity: number;
                /** @description By good */
                cargo: {
                    [key: string]: number;
                };
                passengers: number;
                used: number;
            };
            home: number | null;
            home_name: string | null;
            home_port: components["schemas"]["Mention"] | null;
            hull: number;
            hull_class: components["schemas"]["HullClass"];
            /** @description The most that it can be mended to away from home */
            hull_soundness: number;
            id: number;
            knowledge: components["schemas"]["Knowledge"];
            /** @description A tick */
            launched: number;
            /** @description The ports for which she carries dispatches */
            mail: components["schemas"]["Mention"][];
            /** @description A port */
            moored_at: number | null;
            morale: number;
            name: string;
            /** @description Whose colours she was given when she was last at home */
            realm: number | null;
            rig: number;
            rig_soundness: number;
            role: components["schemas"]["Role"];
            /** @description A flag of truce, a letter of marque, or neither */
            sails_under: components["schemas"]["Colours"];
            /** @description The last six ports that she saw */
            sightings: components["schemas"]["Sighting"][];
            squadron: components["schemas"]["Squadron"] | null;
            /**
             * @description What she is doing
             * @enum {string}
             */
            state: "idle" | "trading" | "sheltering" | "sailing" | "cruising" | "fleeing" | "chasing" | "shadowing" | "assisting" | "blockading" | "raiding" | "patrolling" | "besieging" | "hove_to" | "adrift" | "mutinous" | "steering" | "escorting" | "in_line" | "landing";
            /** @description By good */
            stores: {
                [key: string]: number;
            };
            /** @description A raider that her lookout has in sight */
            threat: components["schemas"]["Mention"] | null;
            tick: number;
            troops: components["schemas"]["Company"][];
            voyage: components["schemas"]["Voyage"] | null;
            x: number;
            y: number;
        };
        /** @enum {string} */
        ShipFate: "afloat" | "sunk" | "taken" | "struck" | "fled" | "outsailed";
        ShipRow: {
            bounty: number;
            captain_name: string;
            gold: number;
            home: number | null;
            home_name: string | null;
            hull: number;
            hull_class: components["schemas"]["HullClass"];
            id: number;
            morale: number;
            name: string;
            /** @description Whose colours she was given when she was last at home */
            realm: number | null;
            rig: number;
            role: components["schemas"]["Role"];
            /**
             * @description What she is doing
             * @enum {string}
             */
            state: "idle" | "trading" | "sheltering" | "sailing" | "cruising" | "fleeing" | "chasing" | "shadowing" | "assisting" | "blockading" | "raiding" | "patrolling" | "besieging" | "hove_to" | "adrift" | "mutinous" | "steering" | "escorting" | "in_line" | "landing";
            x: number;
            y: number;
        };
        Shipyard: {
            hulls: components["schemas"]["HullOffer"][];
            hulls_in_stock: number;
            refits: components["schemas"]["RefitOffer"][];
            /** @description What her hull counts for against a new one */
            trade_in: number;
        };
        /** @enum {string} */
        Side: "sell" | "buy" | "give";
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
        Sighting: {
            haven: boolean;
            id: number;
            landed: boolean;
            name: string;
            tick: number;
        };
        SignedIn: {
            /** @description Whether the socket now has an admin's rights */
            admin: boolean;
            /** @description Or a moderator's */
            moderator: boolean;
            name?: string;
            /** @description If the token is a player's */
            player?: number;
            /** @description With either */
            staff_name?: string;
        };
        SignedOn: {
            name: string;
            player: number;
            ship: number;
            /** @description Given this once, and kept nowhere */
            token: string;
        };
        /** @description Levels run from 0 to 1 */
        SocialClass: {
            calling: components["schemas"]["Calling"];
            consciousness: number;
            employed: number;
            /** @description Its support for each; empty outside a realm */
            ideologies: {
                [key: string]: number;
            };
            /** @description Gold a head a day, before tax */
            income: number;
            literacy: number;
            militancy: number;
            /** @description How far each is met: food; ale and clothing; luxuries */
            needs: {
                everyday: number;
                life: number;
                luxury: number;
            };
            people: number;
            /** @description In hand and in the bank */
            savings: number;
            stratum: components["schemas"]["Stratum"];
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
            /** @description The sea's name and description, and the latest announcements */
            about: {
                ack: components["schemas"]["About"];
                fields: Record<string, never>;
            };
            /** @description Use a token on this socket */
            auth: {
                ack: components["schemas"]["SignedIn"];
                fields: {
                    /** @description What to call an admin */
                    name?: string;
                    /** @description An admin's, a moderator's or a player's */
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
            /** @description The refusal that each would meet now; nothing changes */
            check: {
                ack: components["schemas"]["Checks"];
                fields: {
                    /** @description As they would be sent */
                    intents: components["schemas"]["Intent"][];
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
                        hull_class?: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
                        /** @enum {unknown} */
                        mode?: "scenario" | "sparring" | "waves";
                        scenario?: ("lone_privateer" | "lone_pirate" | "pirate_pair" | "pirate_pack" | "navy_patrol" | "ambush" | "as_they_come" | "duel" | "squadron_action") | null;
                        seamanship?: number;
                        seed?: number | string;
                        their_gunnery?: number | null;
                        their_seamanship?: number | null;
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
            /** @description The players, best first */
            leaderboard: {
                ack: components["schemas"]["Leaderboard"];
                fields: {
                    /** @description worth, fame or infamy: worth if left out */
                    by?: string;
                    /** @description An earlier page's `next` */
                    cursor?: number | string;
                    /** @description Rank by the gain over this span, and not for all time */
                    days?: number;
                    /** @description The most items in a page: 100 if left out */
                    limit?: number;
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
            /** @description Realms that have not ended */
            realms: {
                ack: {
                    items: components["schemas"]["RealmRow"][];
                    /** @description Pass this as `cursor` for the next page. It is null on the last */
                    next: string | null;
                };
                fields: {
                    /** @description An earlier page's `next` */
                    cursor?: number | string;
                    /** @description The most items in a page: 100 if left out */
                    limit?: number;
                    /** @description A field of the items, after a minus for descending order */
                    sort?: string;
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
                    /** @description Its code, which admits her while sign-on is closed */
                    invitation?: string;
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
            /** @description Run a paused world on; answered once it is there, and durable */
            step: {
                ack: components["schemas"]["Status"];
                fields: {
                    /** @description How many */
                    ticks?: number;
                    /** @description Or the tick to reach, no further off. This is safe to send again */
                    to_tick?: number | string;
                };
            };
            /** @description Says what to stream */
            view: {
                ack: Record<string, never>;
                fields: {
                    /** @description Whose channel of this name to send */
                    crisis?: number;
                    /** @description The height */
                    h: number;
                    /** @description Whether to send the lanes */
                    lanes?: boolean;
                    /** @description One of the welcome's kinds of link */
                    links?: string;
                    /** @description One of the welcome's overlays */
                    overlay?: string;
                    /** @description Whose channel of this name to send */
                    port?: number;
                    /** @description Whose channel of this name to send */
                    port_beliefs?: number;
                    /** @description Whose channel of this name to send */
                    realm?: number;
                    /** @description Whose channel of this name to send */
                    realm_beliefs?: number;
                    /** @description Whose channel of this name to send */
                    ship?: number;
                    /** @description Whose channel of this name to send */
                    ship_beliefs?: number;
                    /** @description Whose channel of this name to send */
                    storm?: number;
                    /** @description The port whose visitation to send */
                    visitation?: number;
                    /** @description The width */
                    w: number;
                    /** @description Whose channel of this name to send */
                    war?: number;
                    /** @description The west edge */
                    x: number;
                    /** @description The north edge */
                    y: number;
                };
            };
        };
        Sovereign: {
            /** @description In years */
            age: number;
            firmness: number;
            /** @description Null if the office is not hereditary */
            has_heir: boolean | null;
            id: number | null;
            name: string;
            /** @description Null unless a player rules */
            player: number | null;
            pomp: number;
            /** @description A tick */
            since: number;
            skill: number;
            title: string;
        };
        /** @description A storm that has blown out. `x` and `y` are where it gathered */
        SpentStorm: {
            /** @description A tick */
            born: number;
            id: number;
            name: string;
            radius: number;
            state: components["schemas"]["SpentStormState"];
            x: number;
            y: number;
        };
        /** @enum {string} */
        SpentStormState: "blown_out";
        /** @description As it truly is, whatever its capital believes */
        Squadron: {
            admiral: components["schemas"]["Leader"] | null;
            homeward: boolean;
            id: number;
            objective: components["schemas"]["Isle"];
            orders: components["schemas"]["Prose"];
            realm: components["schemas"]["Mention"] | null;
            /** @description A tick */
            sailed: number;
            /** @description In the order of the line */
            ships: components["schemas"]["Mention"][];
            task: components["schemas"]["Task"];
            /** @description Men aboard */
            troops: number;
            /** @description The tick at which its orders run out */
            until: number;
        };
        StaffMember: {
            id: number;
            name: string;
            /** @description Admin or moderator */
            rank: components["schemas"]["Rank"];
        };
        /** @description A realm's part in the race to settle an island */
        Stake: {
            parties: number;
            realm: components["schemas"]["Mention"] | null;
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
        /** @enum {string} */
        Stance: "neutral" | "ally" | "rival" | "embargo";
        StandingOrders: {
            /** @description The gold kept aboard. Null to bank nothing */
            bank_above: number | null;
            boldness: number;
            keep_prizes: boolean;
            /** @description Null for never */
            lay_up_days: number | null;
            /** @description Whether a mate who is behind trades on for a while */
            make_good: boolean;
        };
        /** @enum {string} */
        Stat: "food_crops" | "other_raws" | "output" | "income" | "workshop_upkeep" | "luxury_use" | "aid_readiness" | "food_demand" | "ale_demand" | "clothing_demand" | "weapons_demand" | "luxuries_demand" | "materials_demand" | "deaths_per_day" | "loyalty_per_day" | "grievance_per_day" | "lawlessness" | "prosperity" | "fishing" | "food_keeping" | "workshop_output" | "building_cost" | "births" | "ship_speed" | "ship_guns" | "seaworthiness" | "thrift" | "repair_speed" | "tax_yield" | "administration" | "reach" | "education" | "research" | "prestige_per_day" | "renown" | "interest" | "credit" | "suppression" | "focuses" | "crime_fighting" | "assimilation" | "conversion" | "promotion" | "consciousness" | "militancy" | "separatism" | "rebel_organisation" | "poor_vote" | "middle_vote" | "foreign_vote" | "ruling_party_support" | "reform_desire" | "wages" | "relief" | "charter" | "crown_ventures" | "private_ventures" | "most_tax" | "most_tariff" | "harbour_levels" | "fort_levels" | "dockyard_levels" | "tactics" | "hardihood";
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
        Storm: {
            /** @description A tick */
            born: number;
            /** @description The way it travels, in degrees clockwise from north */
            heading: number;
            /** @description The share of her hull that it now takes from a ship. Seamanship saves up to half */
            hull_per_day: number;
            id: number;
            /** @description From 0 to 1. It builds and dies away */
            intensity: number;
            name: string;
            /** @description Those that lie under it. It does them no harm */
            ports: components["schemas"]["Mention"][];
            radius: number;
            /** @description The same of her rig */
            rig_per_day: number;
            /** @description Those at sea inside it, in order of id. It does no harm to a ship in harbour */
            ships: components["schemas"]["CaughtShip"][];
            /** @description In units a day */
            speed: number;
            state: components["schemas"]["StormState"];
            tick: number;
            /** @description The tick at which it will blow out */
            until: number;
            x: number;
            y: number;
        };
        StormRow: {
            /** @description A tick */
            born: number;
            /** @description The way it travels, in degrees clockwise from north */
            heading: number;
            id: number;
            /** @description From 0 to 1. It builds and dies away */
            intensity: number;
            name: string;
            radius: number;
            state: components["schemas"]["StormState"];
            /** @description The tick at which it will blow out */
            until: number;
            x: number;
            y: number;
        };
        /** @enum {string} */
        StormState: "gathering" | "raging" | "waning";
        /** @description An article in a gazette */
        Story: {
            /** @description What is followed, for one of `followed` */
            about: components["schemas"]["Ref"] | null;
            body: components["schemas"]["Prose"];
            /** @description The id of the episode that it tells, if any */
            episode: number | null;
            /** @description The `seq` of its chief event */
            event: number | null;
            headline: string;
            /** @description A moment to rewind to */
            tick: number;
            x: number;
            y: number;
        };
        /** @enum {string} */
        Stratum: "poor" | "middle" | "rich";
        /** @enum {string} */
        SubjectKind: "port" | "ship" | "storm" | "realm" | "war" | "crisis";
        /** @description A standing deal to send food to an ally */
        Supply: {
            id: number;
            name: string;
            /** @description A tick */
            until: number;
        };
        /** @enum {string} */
        Tally: "ports_struck" | "people_struck" | "famines" | "famines_ended" | "crossings" | "wrecks" | "ships_adrift" | "gold_sunk" | "raids" | "ships_robbed" | "prizes" | "ships_sunk" | "gold_taken" | "raiders_launched" | "sieges" | "prizes_recovered" | "bounty_gold" | "best_voyage" | "times_robbed" | "mutinies" | "risings" | "overthrows" | "ports_seized" | "ports_retaken" | "ports_freed" | "realms_proclaimed" | "governments_toppled" | "realms_drawn_in" | "sea_battles" | "land_battles" | "landings" | "occupations" | "dead" | "warships_lost" | "merchants_taken" | "battles_won" | "battles_lost" | "squadrons" | "wars_declared" | "wars_won" | "wars_lost" | "ports_won" | "ports_joined" | "ports_lost" | "colonies" | "laws" | "technologies" | "bankruptcies" | "famines_endured" | "raids_suffered" | "risings_faced" | "works_built" | "hoard";
        /** @enum {string} */
        Task: "blockade" | "land" | "guard" | "settle" | "proclaim";
        Technology: {
            /** @description In points, to this realm */
            cost: number;
            effects: string[];
            /** @description Whether word of it has come from abroad */
            heard_of: boolean;
            line: string;
            /** @description What it takes */
            literacy: number;
            name: string;
            needs: string[];
            state: components["schemas"]["LearningState"];
        };
        /** @enum {string} */
        Tenure: "state" | "colony" | "protectorate";
        /** @description A time in one office */
        Term: {
            /** @description Or when the annals first knew of it */
            from_tick: number;
            office: components["schemas"]["Office"];
            post: components["schemas"]["Ref"];
            title: string;
            /** @description Null while it lasts */
            to_tick: number | null;
        };
        /** @enum {string} */
        Terrain: "open_water" | "coastal_water" | "shoal" | "lane" | "junction" | "port" | "land";
        /** @description An event, with what led to it and what came of it */
        Thread: {
            /** @description Its cause, then the cause of that, and so on */
            causes: components["schemas"]["Event"][];
            /** @description Those whose cause it was, oldest first */
            consequences: components["schemas"]["Event"][];
            /** @description That it was part of */
            episodes: components["schemas"]["EpisodeRow"][];
            event: components["schemas"]["Event"];
        };
        Timeline: {
            ages: components["schemas"]["Age"][];
            /** @description The weightiest of each stretch, wars among them, oldest first */
            episodes: components["schemas"]["EpisodeRow"][];
            /** @description Older releases wrote what came before */
            exact_from_tick: number;
            first_tick: number;
            last_tick: number;
            /** @description Events spread over the whole span, oldest first: great ones, or else of importance 70 or more */
            marks: components["schemas"]["Event"][];
            /** @description The ticks of that time that can still be shown */
            older_checkpoints: number[];
            /** @description Null unless this world is a branch */
            parent: components["schemas"]["Parent"] | null;
        };
        TollFigure: {
            /** @description To follow the value */
            label: string;
            name: components["schemas"]["Tally"];
            value: number;
        };
        Treaty: {
            /** @description Victory, white_peace or lapsed */
            how: components["schemas"]["Cause"];
            links: components["schemas"]["Link"][];
            terms: components["schemas"]["WarGoal"][];
            text: string;
        };
        /** @enum {string} */
        Twist: "master_gunners" | "no_quarter" | "flagship" | "from_astern";
        Upkeep: {
            /** @description Null without --backup-dir */
            backups: components["schemas"]["Backups"] | null;
            /** @description Those of the server itself. A relay has its own */
            embed_origins: string[];
            free_bytes: number;
            /** @description Until the disk is full, if the world is growing toward that */
            hours_left: number | null;
            keep_days: number | null;
            keeps_clock: boolean;
            max_world_mib: number | null;
            warning: string | null;
            webhooks: components["schemas"]["Webhook"][];
            /** @description The world file and its log */
            world_bytes: number;
        };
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
        Voyage: {
            /** @description A tick */
            departed: number;
            /** @description The purse, and the cargo at home prices */
            outlay: number;
            /** @description She is home, with no call left to make */
            over: boolean;
            plan: components["schemas"]["Decision"] | null;
            stops: components["schemas"]["VoyageStop"][];
        };
        VoyageDeal: {
            believed_price: number;
            /** @description The quantity that changed hands */
            done: number | null;
            /** @description When she called */
            found_price: number | null;
            good: components["schemas"]["Good"];
            /** @description The tick at which that price was seen; null for a guess */
            priced: number | null;
            quantity: number;
            side: components["schemas"]["Side"];
            /** @description There now; for a hull, of the one that she would be offered */
            true_price: number;
        };
        VoyageStop: {
            deals: components["schemas"]["VoyageDeal"][];
            /** @description Why she will not call there after all */
            given_up: {
                cause: components["schemas"]["Setback"];
                text: string;
            } | null;
            port: components["schemas"]["Mention"];
            /** @description The reason in words */
            purpose: string;
            reason: components["schemas"]["Reason"];
            turned_away: boolean;
            visited: boolean;
            x: number;
            y: number;
        };
        War: {
            /** @description Their leader comes first */
            attackers: components["schemas"]["Belligerent"][];
            attacking: components["schemas"]["WarCamp"];
            /** @description The last 60, oldest first */
            battles: components["schemas"]["Battle"][];
            began_tick: number;
            /** @description The attacker's, as it declared */
            believed_odds: number;
            /** @description Likewise */
            captures: components["schemas"]["Capture"][];
            cause: components["schemas"]["Prose"];
            /** @description That it came of, while that is kept */
            crisis: components["schemas"]["Mention"] | null;
            /** @description Soldiers, of both sides */
            dead: number;
            defenders: components["schemas"]["Belligerent"][];
            defending: components["schemas"]["WarCamp"];
            dropouts: components["schemas"]["Dropout"][];
            /** @description Null while it lasts */
            ended_tick: number | null;
            goals: components["schemas"]["WarGoal"][];
            /** @description Claim, pretext, broken_truce or crisis */
            grounds: components["schemas"]["Cause"];
            id: number;
            name: string;
            /** @description The parts of the score */
            reckoning: {
                battles: number;
                occupation: number;
                ticking: number;
            };
            /** @description For the attackers, from -100 to 100 */
            score: number;
            /** @description A day apart, from its first */
            scores: number[];
            tick: number;
            /** @description Null while it lasts */
            treaty: components["schemas"]["Treaty"] | null;
            true_odds: number;
            /** @description Null unless it has ended on one side's terms */
            victor: components["schemas"]["Camp"] | null;
            x: number;
            y: number;
        };
        /** @description One of the rules' `war_goals` */
        WarAim: {
            /** @description What it does if it is won */
            demand: components["schemas"]["Demand"];
            name: string;
            /** @description Whether it is about one port */
            names_port: boolean;
            /** @description Whether a scenario can begin a war for it */
            provokable: boolean;
        };
        WarCamp: {
            /** @description For the attackers, as its leader's capital reckons it. Null if that knows of no such war */
            believed_score: number | null;
            dead: number;
            /** @description While it lasts */
            occupies: components["schemas"]["Mention"][];
            /** @description Warships and transports, sunk or taken in battle */
            ships_lost: number;
            /** @description At sea against the other side */
            squadrons: components["schemas"]["Squadron"][];
        };
        /** @description Its text says what it does if it is won */
        WarGoal: {
            /** @description Whose goal it is */
            camp: components["schemas"]["Camp"];
            /** @description In war score */
            cost: number;
            demand: components["schemas"]["Demand"];
            links: components["schemas"]["Link"][];
            name: string;
            port: components["schemas"]["Isle"] | null;
            text: string;
            /** @description The score that time has added for it */
            ticking: number;
        };
        WarRow: {
            /** @description Their leader comes first */
            attackers: components["schemas"]["Belligerent"][];
            began_tick: number;
            /** @description Soldiers, of both sides */
            dead: number;
            defenders: components["schemas"]["Belligerent"][];
            /** @description Null while it lasts */
            ended_tick: number | null;
            id: number;
            name: string;
            /** @description For the attackers, from -100 to 100 */
            score: number;
            /** @description Null unless it has ended on one side's terms */
            victor: components["schemas"]["Camp"] | null;
            x: number;
            y: number;
        };
        Warehouse: {
            goods: {
                good: components["schemas"]["Good"];
                /** @description What a unit of it cost */
                paid: number;
                quantity: number;
            }[];
            /** @description 0 if she has none here */
            level: number;
            /** @description Of the next level */
            price: number;
            room: number;
            used: number;
        };
        /** @description One that the capital believes it has */
        Warship: {
            at_capital: boolean;
            hull_class: components["schemas"]["HullClass"];
            id: number;
            name: string;
            truly_ours: boolean;
        };
        /** @description Its address is never given */
        Webhook: {
            /** @description The `seq` up to which it has been told */
            cursor: number;
            /** @description Of the last attempt */
            failure: string | null;
            form: components["schemas"]["WebhookForm"];
            given_up: boolean;
            /** @description From 1, in the order of the flags */
            number: number;
            source: string;
        };
        /** @enum {string} */
        WebhookForm: "json" | "discord" | "slack";
        Weighed: {
            figure: components["schemas"]["Figure"];
            label: string;
            /** @description The value with its unit */
            text: string;
            value: number;
        };
        /** @description The socket's first message, and the first in each rewind or drill */
        Welcome: {
            clock: components["schemas"]["Clock"];
            protocol: number;
            version: string;
            world: components["schemas"]["Description"];
            world_id: string;
        };
        /** @enum {string} */
        Work: "land" | "granary" | "fishery" | "harbour" | "fort" | "dockyard";
        Workshop: {
            condition: number;
            good: components["schemas"]["Good"];
            /** @description The share of its posts that are filled */
            hired: number;
            level: number;
            name: string;
            owner: components["schemas"]["Proprietor"];
            /** @description In gold a day, lately */
            profit: number;
            status: components["schemas"]["WorkshopStatus"];
            subsidised: boolean;
        };
        /** @enum {string} */
        WorkshopStatus: "running" | "idle" | "derelict";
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
export type About = components['schemas']['About'];
export type Abroad = components['schemas']['Abroad'];
export type Absence = components['schemas']['Absence'];
export type AccountHeading = components['schemas']['AccountHeading'];
export type AccountLine = components['schemas']['AccountLine'];
export type Age = components['schemas']['Age'];
export type Aim = components['schemas']['Aim'];
export type Almanac = components['schemas']['Almanac'];
export type Announcement = components['schemas']['Announcement'];
export type Appointed = components['schemas']['Appointed'];
export type Appointment = components['schemas']['Appointment'];
export type Arc = components['schemas']['Arc'];
export type Atlas = components['schemas']['Atlas'];
export type AtlasRealm = components['schemas']['AtlasRealm'];
export type AuditLine = components['schemas']['AuditLine'];
export type Backup = components['schemas']['Backup'];
export type Backups = components['schemas']['Backups'];
export type Ban = components['schemas']['Ban'];
export type BankCounter = components['schemas']['BankCounter'];
export type Banner = components['schemas']['Banner'];
export type Battery = components['schemas']['Battery'];
export type Battle = components['schemas']['Battle'];
export type Belief = components['schemas']['Belief'];
export type Beliefs = components['schemas']['Beliefs'];
export type Belligerent = components['schemas']['Belligerent'];
export type Bond = components['schemas']['Bond'];
export type Branch = components['schemas']['Branch'];
export type Budget = components['schemas']['Budget'];
export type Calling = components['schemas']['Calling'];
export type Camp = components['schemas']['Camp'];
export type Captain = components['schemas']['Captain'];
export type Capture = components['schemas']['Capture'];
export type CaughtShip = components['schemas']['CaughtShip'];
export type Cause = components['schemas']['Cause'];
export type Charter = components['schemas']['Charter'];
export type Checked = components['schemas']['Checked'];
export type Checks = components['schemas']['Checks'];
export type Choice = components['schemas']['Choice'];
export type Clock = components['schemas']['Clock'];
export type Code = components['schemas']['Code'];
export type Colours = components['schemas']['Colours'];
export type Column = components['schemas']['Column'];
export type Company = components['schemas']['Company'];
export type Compass = components['schemas']['Compass'];
export type Consort = components['schemas']['Consort'];
export type Contract = components['schemas']['Contract'];
export type CouncilOffice = components['schemas']['CouncilOffice'];
export type Cover = components['schemas']['Cover'];
export type Creed = components['schemas']['Creed'];
export type Crisis = components['schemas']['Crisis'];
export type CrisisRow = components['schemas']['CrisisRow'];
export type DailyFlow = components['schemas']['DailyFlow'];
export type Dealing = components['schemas']['Dealing'];
export type Decision = components['schemas']['Decision'];
export type DeedKind = components['schemas']['DeedKind'];
export type Demand = components['schemas']['Demand'];
export type Description = components['schemas']['Description'];
export type Digest = components['schemas']['Digest'];
export type Dilemma = components['schemas']['Dilemma'];
export type Dispatch = components['schemas']['Dispatch'];
export type DispatchKind = components['schemas']['DispatchKind'];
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
export type Dropout = components['schemas']['Dropout'];
export type Election = components['schemas']['Election'];
export type Ended = components['schemas']['Ended'];
export type EndedState = components['schemas']['EndedState'];
export type Enemy = components['schemas']['Enemy'];
export type Episode = components['schemas']['Episode'];
export type EpisodeKind = components['schemas']['EpisodeKind'];
export type EpisodeRow = components['schemas']['EpisodeRow'];
export type EpisodeTag = components['schemas']['EpisodeTag'];
export type Event = components['schemas']['Event'];
export type EventData = components['schemas']['EventData'];
export type EventKind = components['schemas']['EventKind'];
export type EventKindRow = components['schemas']['EventKindRow'];
export type EventParty = components['schemas']['EventParty'];
export type Faction = components['schemas']['Faction'];
export type Favour = components['schemas']['Favour'];
export type Fealty = components['schemas']['Fealty'];
export type FieldType = components['schemas']['FieldType'];
export type FightEnding = components['schemas']['FightEnding'];
export type Fighter = components['schemas']['Fighter'];
export type Figure = components['schemas']['Figure'];
export type FleetFate = components['schemas']['FleetFate'];
export type FleetShip = components['schemas']['FleetShip'];
export type Flow = components['schemas']['Flow'];
export type Focus = components['schemas']['Focus'];
export type Folk = components['schemas']['Folk'];
export type Force = components['schemas']['Force'];
export type Forces = components['schemas']['Forces'];
export type Fortune = components['schemas']['Fortune'];
export type Garrison = components['schemas']['Garrison'];
export type Gazette = components['schemas']['Gazette'];
export type Goal = components['schemas']['Goal'];
export type Good = components['schemas']['Good'];
export type GoodName = components['schemas']['GoodName'];
export type GunState = components['schemas']['GunState'];
export type Guns = components['schemas']['Guns'];
export type Halt = components['schemas']['Halt'];
export type Hamlet = components['schemas']['Hamlet'];
export type Helm = components['schemas']['Helm'];
export type Helmsman = components['schemas']['Helmsman'];
export type History = components['schemas']['History'];
export type Holding = components['schemas']['Holding'];
export type HullClass = components['schemas']['HullClass'];
export type HullOffer = components['schemas']['HullOffer'];
export type Improvement = components['schemas']['Improvement'];
export type Incident = components['schemas']['Incident'];
export type Influence = components['schemas']['Influence'];
export type Insurance = components['schemas']['Insurance'];
export type Intent = components['schemas']['Intent'];
export type Invention = components['schemas']['Invention'];
export type Invitation = components['schemas']['Invitation'];
export type Invited = components['schemas']['Invited'];
export type IslandGround = components['schemas']['IslandGround'];
export type IslandPlot = components['schemas']['IslandPlot'];
export type Islander = components['schemas']['Islander'];
export type Isle = components['schemas']['Isle'];
export type Keel = components['schemas']['Keel'];
export type Knowledge = components['schemas']['Knowledge'];
export type KnownPort = components['schemas']['KnownPort'];
export type LaneLink = components['schemas']['LaneLink'];
export type Lanes = components['schemas']['Lanes'];
export type LastSeen = components['schemas']['LastSeen'];
export type Law = components['schemas']['Law'];
export type Layout = components['schemas']['Layout'];
export type Leader = components['schemas']['Leader'];
export type Leaderboard = components['schemas']['Leaderboard'];
export type LearningState = components['schemas']['LearningState'];
export type Legacy = components['schemas']['Legacy'];
export type LetterKind = components['schemas']['LetterKind'];
export type Level = components['schemas']['Level'];
export type Life = components['schemas']['Life'];
export type LifeRow = components['schemas']['LifeRow'];
export type Likeness = components['schemas']['Likeness'];
export type Link = components['schemas']['Link'];
export type LinkKind = components['schemas']['LinkKind'];
export type LogEntry = components['schemas']['LogEntry'];
export type LostShip = components['schemas']['LostShip'];
export type LostState = components['schemas']['LostState'];
export type MagistrateTraits = components['schemas']['MagistrateTraits'];
export type MarketRow = components['schemas']['MarketRow'];
export type Markets = components['schemas']['Markets'];
export type Match = components['schemas']['Match'];
export type Memory = components['schemas']['Memory'];
export type Mention = components['schemas']['Mention'];
export type Merit = components['schemas']['Merit'];
export type Ministry = components['schemas']['Ministry'];
export type Minute = components['schemas']['Minute'];
export type Miracle = components['schemas']['Miracle'];
export type MiracleKind = components['schemas']['MiracleKind'];
export type Modifier = components['schemas']['Modifier'];
export type ModifierSource = components['schemas']['ModifierSource'];
export type Motive = components['schemas']['Motive'];
export type Movement = components['schemas']['Movement'];
export type Muster = components['schemas']['Muster'];
export type NewToken = components['schemas']['NewToken'];
export type Objection = components['schemas']['Objection'];
export type Office = components['schemas']['Office'];
export type OfficeOffer = components['schemas']['OfficeOffer'];
export type Overlay = components['schemas']['Overlay'];
export type OwnShip = components['schemas']['OwnShip'];
export type Parent = components['schemas']['Parent'];
export type Part = components['schemas']['Part'];
export type Passage = components['schemas']['Passage'];
export type Person = components['schemas']['Person'];
export type Petitions = components['schemas']['Petitions'];
export type PilotEntry = components['schemas']['PilotEntry'];
export type Pin = components['schemas']['Pin'];
export type PirateLordTraits = components['schemas']['PirateLordTraits'];
export type Placing = components['schemas']['Placing'];
export type Player = components['schemas']['Player'];
export type PlayerRow = components['schemas']['PlayerRow'];
export type Plot = components['schemas']['Plot'];
export type PlotChanges = components['schemas']['PlotChanges'];
export type PlotState = components['schemas']['PlotState'];
export type Pointer = components['schemas']['Pointer'];
export type PopularMovement = components['schemas']['PopularMovement'];
export type Port = components['schemas']['Port'];
export type PortChange = components['schemas']['PortChange'];
export type PortHolding = components['schemas']['PortHolding'];
export type PortPeople = components['schemas']['PortPeople'];
export type PortPlace = components['schemas']['PortPlace'];
export type PortRow = components['schemas']['PortRow'];
export type PortVisitation = components['schemas']['PortVisitation'];
export type PortWork = components['schemas']['PortWork'];
export type Post = components['schemas']['Post'];
export type Presence = components['schemas']['Presence'];
export type PriceMove = components['schemas']['PriceMove'];
export type Probe = components['schemas']['Probe'];
export type Problem = components['schemas']['Problem'];
export type Project = components['schemas']['Project'];
export type Proprietor = components['schemas']['Proprietor'];
export type Prose = components['schemas']['Prose'];
export type Prospectus = components['schemas']['Prospectus'];
export type Province = components['schemas']['Province'];
export type Push = components['schemas']['Push'];
export type Pushes = components['schemas']['Pushes'];
export type Quarrel = components['schemas']['Quarrel'];
export type Quay = components['schemas']['Quay'];
export type Rank = components['schemas']['Rank'];
export type Realm = components['schemas']['Realm'];
export type RealmDecision = components['schemas']['RealmDecision'];
export type RealmOffer = components['schemas']['RealmOffer'];
export type RealmParty = components['schemas']['RealmParty'];
export type RealmPort = components['schemas']['RealmPort'];
export type RealmRelation = components['schemas']['RealmRelation'];
export type RealmRow = components['schemas']['RealmRow'];
export type Reason = components['schemas']['Reason'];
export type Receipt = components['schemas']['Receipt'];
export type RecordKind = components['schemas']['RecordKind'];
export type Ref = components['schemas']['Ref'];
export type RefitOffer = components['schemas']['RefitOffer'];
export type Reform = components['schemas']['Reform'];
export type ReformKind = components['schemas']['ReformKind'];
export type RefusalCode = components['schemas']['RefusalCode'];
export type Relation = components['schemas']['Relation'];
export type Research = components['schemas']['Research'];
export type RiseOrFall = components['schemas']['RiseOrFall'];
export type Role = components['schemas']['Role'];
export type Route = components['schemas']['Route'];
export type RouteRow = components['schemas']['RouteRow'];
export type RouteStop = components['schemas']['RouteStop'];
export type Rule = components['schemas']['Rule'];
export type RuleChange = components['schemas']['RuleChange'];
export type RuleList = components['schemas']['RuleList'];
export type Ruler = components['schemas']['Ruler'];
export type Rules = components['schemas']['Rules'];
export type Sail = components['schemas']['Sail'];
export type SeaRecord = components['schemas']['SeaRecord'];
export type Season = components['schemas']['Season'];
export type Sense = components['schemas']['Sense'];
export type Series = components['schemas']['Series'];
export type Setback = components['schemas']['Setback'];
export type Shading = components['schemas']['Shading'];
export type ShareOffer = components['schemas']['ShareOffer'];
export type Ship = components['schemas']['Ship'];
export type ShipFate = components['schemas']['ShipFate'];
export type ShipRow = components['schemas']['ShipRow'];
export type Shipyard = components['schemas']['Shipyard'];
export type Side = components['schemas']['Side'];
export type SideEnded = components['schemas']['SideEnded'];
export type SideOpened = components['schemas']['SideOpened'];
export type Sighting = components['schemas']['Sighting'];
export type SignedIn = components['schemas']['SignedIn'];
export type SignedOn = components['schemas']['SignedOn'];
export type SocialClass = components['schemas']['SocialClass'];
export type SocketError = components['schemas']['SocketError'];
export type SocketRequests = components['schemas']['SocketRequests'];
export type Sovereign = components['schemas']['Sovereign'];
export type SpentStorm = components['schemas']['SpentStorm'];
export type SpentStormState = components['schemas']['SpentStormState'];
export type Squadron = components['schemas']['Squadron'];
export type StaffMember = components['schemas']['StaffMember'];
export type Stake = components['schemas']['Stake'];
export type Stall = components['schemas']['Stall'];
export type Stance = components['schemas']['Stance'];
export type StandingOrders = components['schemas']['StandingOrders'];
export type Stat = components['schemas']['Stat'];
export type Status = components['schemas']['Status'];
export type Storm = components['schemas']['Storm'];
export type StormRow = components['schemas']['StormRow'];
export type StormState = components['schemas']['StormState'];
export type Story = components['schemas']['Story'];
export type Stratum = components['schemas']['Stratum'];
export type SubjectKind = components['schemas']['SubjectKind'];
export type Supply = components['schemas']['Supply'];
export type Tally = components['schemas']['Tally'];
export type Task = components['schemas']['Task'];
export type Technology = components['schemas']['Technology'];
export type Tenure = components['schemas']['Tenure'];
export type Term = components['schemas']['Term'];
export type Terrain = components['schemas']['Terrain'];
export type Thread = components['schemas']['Thread'];
export type Timeline = components['schemas']['Timeline'];
export type TollFigure = components['schemas']['TollFigure'];
export type Treaty = components['schemas']['Treaty'];
export type Twist = components['schemas']['Twist'];
export type Upkeep = components['schemas']['Upkeep'];
export type Visitation = components['schemas']['Visitation'];
export type VisitationRow = components['schemas']['VisitationRow'];
export type Voyage = components['schemas']['Voyage'];
export type VoyageDeal = components['schemas']['VoyageDeal'];
export type VoyageStop = components['schemas']['VoyageStop'];
export type War = components['schemas']['War'];
export type WarAim = components['schemas']['WarAim'];
export type WarCamp = components['schemas']['WarCamp'];
export type WarGoal = components['schemas']['WarGoal'];
export type WarRow = components['schemas']['WarRow'];
export type Warehouse = components['schemas']['Warehouse'];
export type Warship = components['schemas']['Warship'];
export type Webhook = components['schemas']['Webhook'];
export type WebhookForm = components['schemas']['WebhookForm'];
export type Weighed = components['schemas']['Weighed'];
export type Welcome = components['schemas']['Welcome'];
export type Work = components['schemas']['Work'];
export type Workshop = components['schemas']['Workshop'];
export type WorkshopStatus = components['schemas']['WorkshopStatus'];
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
    getAbout: {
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
                    "application/json": components["schemas"]["About"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    setAbout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description One paragraph */
                    description?: string;
                    /** @description What viewers, feeds and webhooks call it */
                    name?: string;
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
                    "application/json": components["schemas"]["About"];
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
    getAtlas: {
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
                    "application/json": components["schemas"]["Atlas"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listAudit: {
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
                    "application/json": {
                        items: components["schemas"]["AuditLine"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    makeBackup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Backup"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listBans: {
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
                    "application/json": {
                        items: components["schemas"]["Ban"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    ban: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Or a network, such as 192.0.2.0/24 */
                    address?: string;
                    /** @description With all that could be taken for it */
                    name?: string;
                    /** @description For the staff alone */
                    reason?: string;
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
                    "application/json": components["schemas"]["Ban"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    revokeBan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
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
    stepClock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description How many */
                    ticks?: number;
                    /** @description Or the tick to reach, no further off. This is safe to send again */
                    to_tick?: number | string;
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
    listCrises: {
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
                        items: components["schemas"]["CrisisRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getCrisis: {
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
                    "application/json": components["schemas"]["Crisis"] | components["schemas"]["Ended"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getCrisisLog: {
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
                                chase_shots?: number | null;
                                envelope?: {
                                    firing_range?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    off_the_wind?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    speed?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    turn?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                };
                                guns_bearing_share?: number;
                                hit_share?: number | null;
                                raking_broadsides?: number | null;
                                raking_share?: number | null;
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
                                chase_shots?: number | null;
                                envelope?: {
                                    firing_range?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    off_the_wind?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    speed?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    turn?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                };
                                guns_bearing_share?: number;
                                hit_share?: number | null;
                                raking_broadsides?: number | null;
                                raking_share?: number | null;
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
                            hull_class?: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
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
                            hull_class?: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
                            name?: string;
                            rig?: number;
                            /** @enum {unknown} */
                            role?: "merchant" | "pirate" | "privateer" | "navy";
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
                            hull_class?: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
                            /** @enum {unknown} */
                            mode?: "scenario" | "sparring" | "waves";
                            scenario?: ("lone_privateer" | "lone_pirate" | "pirate_pair" | "pirate_pack" | "navy_patrol" | "ambush" | "as_they_come" | "duel" | "squadron_action") | null;
                            seamanship?: number;
                            seed?: number | string;
                            their_gunnery?: number | null;
                            their_seamanship?: number | null;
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
                                chase_shots?: number | null;
                                envelope?: {
                                    firing_range?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    off_the_wind?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    speed?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    turn?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                };
                                guns_bearing_share?: number;
                                hit_share?: number | null;
                                raking_broadsides?: number | null;
                                raking_share?: number | null;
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
                                chase_shots?: number | null;
                                envelope?: {
                                    firing_range?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    off_the_wind?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    speed?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                    turn?: {
                                        p10?: number | null;
                                        p50?: number | null;
                                        p90?: number | null;
                                    };
                                };
                                guns_bearing_share?: number;
                                hit_share?: number | null;
                                raking_broadsides?: number | null;
                                raking_share?: number | null;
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
                            hull_class?: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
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
                            hull_class?: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
                            name?: string;
                            rig?: number;
                            /** @enum {unknown} */
                            role?: "merchant" | "pirate" | "privateer" | "navy";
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
                            hull_class?: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
                            /** @enum {unknown} */
                            mode?: "scenario" | "sparring" | "waves";
                            scenario?: ("lone_privateer" | "lone_pirate" | "pirate_pair" | "pirate_pack" | "navy_patrol" | "ambush" | "as_they_come" | "duel" | "squadron_action") | null;
                            seamanship?: number;
                            seed?: number | string;
                            their_gunnery?: number | null;
                            their_seamanship?: number | null;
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
    listEpisodes: {
        parameters: {
            query?: {
                /** @description All or part of a name, in any letter case */
                q?: string;
                /** @description Only this kind: one of famine, plague, career, haven, reign, revolution, war, storm */
                kind?: string;
                /** @description Only those that are running, or only those that are not */
                running?: boolean;
                /** @description What they are of, or a port that they touched, such as port:3 */
                subject?: string;
                /** @description Which come first: one of newest, weight */
                sort?: string;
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
                        items: components["schemas"]["EpisodeRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getEpisode: {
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
                    "application/json": components["schemas"]["Episode"];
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
                /** @description Events in which this subject, person or episode had a part, such as storm:3 */
                subject?: string;
                /** @description Words that must all be in the text, or name the sort of event, such as rebellion or sinking */
                q?: string;
                /** @description If true, only those that stood out against this sea's own past */
                great?: boolean;
                /** @description The least importance */
                min_importance?: number;
                /** @description The earliest tick */
                from_tick?: number | string;
                /** @description The latest tick */
                to_tick?: number | string;
                /** @description Only events after the one with this `seq`, and oldest first */
                after?: number | string;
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
    getEvent: {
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
                    "application/json": components["schemas"]["Thread"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getFeed: {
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
                    "application/atom+xml": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getGazette: {
        parameters: {
            query?: {
                /** @description Its first tick: a week before its last if left out */
                from_tick?: number | string;
                /** @description Its last: the present if left out, or if later */
                to_tick?: number | string;
                /** @description Up to 32 whose news comes first, such as port:3,ship:9,person:4,realm:1 */
                follow?: string;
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
                    "application/json": components["schemas"]["Gazette"];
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
    checkIntents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description As they would be sent */
                    intents: components["schemas"]["Intent"][];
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
                    "application/json": components["schemas"]["Checks"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listInvitations: {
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
                    "application/json": {
                        items: components["schemas"]["Invitation"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    invite: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Whom it is for */
                    note?: string;
                    /** @description How many it admits: 1 if left out */
                    uses?: number;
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
                    "application/json": components["schemas"]["Invited"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    revokeInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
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
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description worth, fame or infamy: worth if left out */
                by?: string;
                /** @description Rank by the gain over this span, and not for all time */
                days?: number;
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
                    "application/json": components["schemas"]["Leaderboard"];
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
    listPeople: {
        parameters: {
            query?: {
                /** @description All or part of a name, in any letter case */
                q?: string;
                /** @description An office that she has held: one of captain, pirate_captain, privateer_captain, magistrate, pirate_lord, sovereign, navy_captain, admiral, general */
                office?: string;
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
                        items: components["schemas"]["LifeRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPerson: {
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
                    "application/json": components["schemas"]["Life"];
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
                    /** @description Its code, which admits her while sign-on is closed */
                    invitation?: string;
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
    getPlayerAddress: {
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
                    "application/json": components["schemas"]["LastSeen"];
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
    replaceToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewToken"];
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
                        items: components["schemas"]["PortRow"][];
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
                    "application/json": components["schemas"]["Port"];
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
                    "application/json": components["schemas"]["Beliefs"];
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
    listRealms: {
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
                        items: components["schemas"]["RealmRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getRealm: {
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
                    "application/json": components["schemas"]["Realm"] | components["schemas"]["Ended"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getRealmBeliefs: {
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
                    "application/json": components["schemas"]["Beliefs"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getRealmLog: {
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
    listRecords: {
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
                        items: components["schemas"]["SeaRecord"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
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
    getRules: {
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
                    "application/json": components["schemas"]["Rules"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    previewRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Whether to begin from this release's */
                    defaults?: boolean;
                    /** @description As in a rules file */
                    rules?: {
                        [key: string]: unknown;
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
                    "application/json": {
                        items: components["schemas"]["RuleChange"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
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
                        items: components["schemas"]["Match"][];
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
                /** @description One realm, likewise */
                realm?: number;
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
                        items: components["schemas"]["ShipRow"][];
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
                    "application/json": components["schemas"]["Ship"] | components["schemas"]["LostShip"];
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
                    "application/json": components["schemas"]["Beliefs"];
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
    listStaff: {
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
                    "application/json": {
                        items: components["schemas"]["StaffMember"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    appointStaff: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description As the audit and viewers will know her */
                    name: string;
                    /** @description `admin` or `moderator` */
                    rank: string;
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
                    "application/json": components["schemas"]["Appointed"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    revokeStaff: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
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
    listStorms: {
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
                        items: components["schemas"]["StormRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getStorm: {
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
                    "application/json": components["schemas"]["Storm"] | components["schemas"]["SpentStorm"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getStormLog: {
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
    getUpkeep: {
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
                    "application/json": components["schemas"]["Upkeep"];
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
    listWars: {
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
                        items: components["schemas"]["WarRow"][];
                        /** @description Pass this as `cursor` for the next page. It is null on the last */
                        next: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getWar: {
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
                    "application/json": components["schemas"]["War"] | components["schemas"]["Ended"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getWarLog: {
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
