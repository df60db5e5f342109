/** Every `step`th case, so that CI stays within its time. With ALL_CASES=1, all of them. */
export function sampleOf<Case>(cases: readonly Case[], step: number): Case[] {
  return cases.filter((_, index) => process.env.ALL_CASES || index % step === 0);
}
