import { OPERATOR, type Site } from "@/lib/operations/context";
import { createSetupLink } from "@/lib/operations/people/create-setup-link";

export async function announceSite(site: Site): Promise<void> {
  const link = await createSetupLink({ ...site, actor: OPERATOR });
  const setup = link === null ? "" : `\nMake the first maintainer with this one-time link:\n  ${link}`;
  console.log(`Argusboard is ready at ${site.settings.publicUrl}${setup}`);
}
