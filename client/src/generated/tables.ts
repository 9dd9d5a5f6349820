// Generated from the server's description of its stream by scripts/regenerate.

export interface Tables {
  ships: {
    id: number;
    x: number;
    y: number;
    vx: number;
    vy: number;
    heading: number;
    state:
      | "idle"
      | "trading"
      | "sheltering"
      | "sailing"
      | "cruising"
      | "fleeing"
      | "chasing"
      | "shadowing"
      | "assisting"
      | "blockading"
      | "raiding"
      | "patrolling"
      | "besieging"
      | "hove_to"
      | "adrift"
      | "mutinous"
      | "steering"
      | "escorting"
      | "in_line"
      | "landing";
    moored: boolean;
    role: "merchant" | "pirate" | "privateer" | "navy";
    hull_class: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
  };
  broadsides: {
    id: number;
    tick: number;
    foe: number | null;
  };
  shore_shots: {
    id: number;
    tick: number;
    x: number;
    y: number;
  };
  wrecks: {
    id: number;
    x: number;
    y: number;
    tick: number;
    role: "merchant" | "pirate" | "privateer" | "navy";
    hull_class: "sloop" | "brig" | "galleon" | "frigate" | "ship_of_the_line" | "transport";
  };
  ports: {
    id: number;
    population: number;
    clothing_works: "none" | "running" | "idle" | "derelict";
    weapons_works: "none" | "running" | "idle" | "derelict";
    luxuries_works: "none" | "running" | "idle" | "derelict";
    ships_works: "none" | "running" | "idle" | "derelict";
    famine: boolean;
    blockaded: boolean;
    festival: boolean;
    affliction: string;
    haven: boolean;
    rebellion: boolean;
    x: number;
    y: number;
    shore: number;
    capacity: number;
    name: string;
    primary:
      | "grain"
      | "wood"
      | "meat"
      | "fiber"
      | "iron"
      | "precious_metal"
      | "food"
      | "ale"
      | "clothing"
      | "weapons"
      | "luxuries"
      | "ships";
    harbour: number;
    coast: number[];
    land: number;
    granary: number;
    fishery: number;
    harbour_works: number;
    fort: number;
    dockyard: number;
  };
  ship_details: {
    id: number;
    hull: number;
    rig: number;
    home: number | null;
    name: string;
    realm: number | null;
  };
  storms: {
    id: number;
    x: number;
    y: number;
    vx: number;
    vy: number;
    intensity: number;
    radius: number;
    name: string;
  };
  landmarks: {
    id: number;
    haven: boolean;
    rebellion: boolean;
    x: number;
    y: number;
    shore: number;
    capacity: number;
    name: string;
  };
  readings: {
    id: number;
    value: number;
  };
  links: {
    id: number;
    weight: number;
    from_x: number;
    from_y: number;
    to_x: number;
    to_y: number;
    kind:
      "alliance" | "rivalry" | "embargo" | "trade" | "aid" | "hunt" | "pact" | "sphere" | "vassalage" | "war";
    from_ship: number | null;
    to_ship: number | null;
  };
  weather: {
    id: number;
    wind_x: number;
    wind_y: number;
    season: "spring" | "summer" | "autumn" | "winter";
  };
  news: {
    id: number;
    tick: number;
    kind: string;
    importance: number;
    text: string;
    links: unknown;
    x: number;
    y: number;
    port: number | null;
    other_port: number | null;
    ship: number | null;
    other_ship: number | null;
    great: boolean;
    has_cause: boolean;
    episode: unknown;
  };
  whereabouts: {
    id: number;
    x: number;
    y: number;
    vx: number;
    vy: number;
  };
  members: {
    id: number;
    name: string;
    value: unknown;
  };
  route: {
    id: number;
    x: number;
    y: number;
    port: number | null;
  };
  beliefs: {
    id: number;
    sighted: number;
    priced: number;
    haven: boolean;
    festival: boolean;
    danger: number;
    prosperity: number;
    lawlessness: number;
    food: number;
    population: number;
    price_of_grain: number;
    price_of_wood: number;
    price_of_meat: number;
    price_of_fiber: number;
    price_of_iron: number;
    price_of_precious_metal: number;
    price_of_food: number;
    price_of_ale: number;
    price_of_clothing: number;
    price_of_weapons: number;
    price_of_luxuries: number;
    price_of_ships: number;
  };
  visitations: {
    id: number;
    port: number | null;
    player: number | null;
    began: number;
    ended: boolean;
  };
  countryside: {
    id: number;
    name: string;
    value: unknown;
  };
  islanders: {
    id: number;
    x: number;
    y: number;
    goal:
      "idle" | "rest" | "harvest" | "collect" | "draw_water" | "share" | "worship" | "withdraw" | "go_home";
    arrived: boolean;
    hunger: number;
    thirst: number;
    carried_food: number;
    carried_water: number;
    private_food: number;
  };
  minds: {
    id: number;
    value: unknown;
  };
  helm: {
    id: number;
    name: string;
    value: unknown;
  };
  lanes: {
    id: number;
    from_x: number;
    from_y: number;
    to_x: number;
    to_y: number;
    from_junction: boolean;
    to_junction: boolean;
  };
  shoals: {
    id: number;
    x: number;
    y: number;
  };
  regions: {
    id: number;
    x: number;
    y: number;
    name: string;
  };
  realms: {
    id: number;
    colour: number;
    device: number;
    capital: number | null;
    name: string;
    style: string;
    ports: unknown;
  };
  provinces: {
    id: number;
    written: number;
    held: boolean;
    truly_ours: boolean;
    literacy: number;
    militancy: number;
  };
  dispatches: {
    id: number;
    x: number;
    y: number;
    ship: number | null;
    to: number | null;
    kind: "orders" | "report" | "letter";
    gold: number;
  };
  wars: {
    id: number;
    score: number;
    name: string;
    attackers: unknown;
    defenders: unknown;
  };
  crises: {
    id: number;
    temperature: number;
    x: number;
    y: number;
    name: string;
    attackers: unknown;
    defenders: unknown;
  };
  squadrons: {
    id: number;
    x: number;
    y: number;
    in_action: boolean;
    homeward: boolean;
    ships: number;
    flagship: number | null;
    realm: number | null;
    task: "blockade" | "land" | "guard" | "settle" | "proclaim";
    port: number | null;
    to_x: number;
    to_y: number;
    admiral: string;
    admiral_id: number | null;
  };
  fronts: {
    id: number;
    defences: number;
    besieged: boolean;
    battle: boolean;
    invaders: number;
    defenders: number;
    invader: number | null;
    occupier: number | null;
    tenure: "state" | "colony" | "protectorate";
  };
  wild_isles: {
    id: number;
    settlers: number;
    first: number | null;
    second: number | null;
    x: number;
    y: number;
    shore: number;
    harbour: number;
    name: string;
    coast: number[];
  };
  about: {
    id: number;
    name: string;
    description: string;
  };
  announcements: {
    id: number;
    tick: number;
    text: string;
  };
}
