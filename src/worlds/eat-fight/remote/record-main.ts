import { recordingMain } from "../../../species/recording/record-main";
import { familyOf } from "../family/family";
import { callingIn } from "../family/view";
import { FRAMEWORK, HOST_BINDINGS } from "./host-bindings";

/* The process in which this world's models are recorded. */

void recordingMain((settings) => ({
  family: familyOf(callingIn(settings)),
  hostBindings: HOST_BINDINGS,
  framework: FRAMEWORK,
}));
