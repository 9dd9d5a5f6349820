// The offices that a player may hold.
import type { Appointment } from "@spindrift/client";
import { RealmLink } from "./heraldry";
import { Link } from "./links";

export const postNames: Record<Appointment["office"], string> = {
  commission: "A crown’s commission",
  magistracy: "The magistracy",
  haven: "The lordship of a haven",
  throne: "The throne",
};

const styles: Record<Appointment["office"], string> = {
  commission: "Commissioned by",
  magistracy: "Magistrate of",
  haven: "Lord of",
  throne: "Ruler of",
};

export function Post({ of: { office, realm, port } }: { of: Appointment }) {
  const ofRealm = realm && (office === "throne" || office === "commission");
  return (
    <>
      {styles[office]} {ofRealm ? <RealmLink to={realm} /> : <Link kind="port" to={port} />}
    </>
  );
}
