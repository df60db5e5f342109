import { recordingMain } from "../../../species/recording/record-main";
import { type EditionName, EDITIONS } from "../engine/edition";
import { familyOf } from "../family/family";
import { FRAMEWORK, hostBindingsFor } from "./host-bindings";

/* The process in which this world's models are recorded. */

void recordingMain(([name]) => {
  const edition = EDITIONS[name as EditionName];
  return {
    family: familyOf(edition),
    hostBindings: hostBindingsFor(edition.name),
    framework: FRAMEWORK,
  };
});
