/** The components of this folder that content/index.mdx may use. */
export const HOME_COMPONENTS: readonly string[] = ["Games", "Printouts", "Feature"];
