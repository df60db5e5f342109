import { optimiseLess } from "../../src/cli/v8-flags";

// Each spec loads the source anew, so optimising it again each time only takes a core from the hosts.
optimiseLess("test");
