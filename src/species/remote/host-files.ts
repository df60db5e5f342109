import { packagePath } from "../../package-root";

/** The shared drivers, for the `runtime` of a world's host bindings. */
export const JAVA_DRIVERS = packagePath("src/species/drivers/java");
