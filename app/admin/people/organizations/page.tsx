import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { ListingFrame, type ListingPageProps } from "@/app/admin/people/listing-frame";
import { OrganizationBadges } from "@/components/people/badges";
import { Link } from "@/components/ui/link";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { listOrganizations } from "@/lib/operations/people/list-people";

export const metadata: Metadata = { title: "Organisations" };

export default async function OrganizationsPage({ searchParams }: ListingPageProps): Promise<ReactNode> {
  const { search, page } = await searchParams;
  const listing = await loadPage((ctx) => listOrganizations(ctx, { search, page }));
  return (
    <ListingFrame path="/admin/people/organizations" search={search} listing={listing}>
      <Table label="Organisations">
        <thead>
          <tr>
            <th>Name</th>
            <th>Standing</th>
            <th className="numeric max-sm:hidden">Members</th>
            <th className="numeric max-sm:hidden">Endpoints</th>
            <th className="numeric">Runs</th>
            <th className="numeric max-md:hidden">Created</th>
          </tr>
        </thead>
        <tbody>
          {listing.rows.map((organization) => (
            <tr key={organization.id}>
              <th scope="row" className="wrap-anywhere">
                <Link href={`/admin/people/organizations/${organization.id}`}>{organization.name}</Link>
              </th>
              <td>
                <OrganizationBadges organization={organization} />
              </td>
              <td className="numeric max-sm:hidden">{organization.counts.members}</td>
              <td className="numeric max-sm:hidden">{organization.counts.endpoints}</td>
              <td className="numeric">{organization.counts.runs}</td>
              <td className="numeric text-muted max-md:hidden">
                <Time value={organization.created_at} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </ListingFrame>
  );
}
