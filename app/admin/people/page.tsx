import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { UserBadges } from "@/components/people/badges";
import { Link } from "@/components/ui/link";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { listUsers } from "@/lib/operations/people/list-people";
import { ListingFrame, type ListingPageProps } from "./listing-frame";

export const metadata: Metadata = { title: "Users" };

export default async function UsersPage({ searchParams }: ListingPageProps): Promise<ReactNode> {
  const { search, page } = await searchParams;
  const listing = await loadPage((ctx) => listUsers(ctx, { search, page }));
  return (
    <ListingFrame path="/admin/people" search={search} listing={listing}>
      <Table label="Users">
        <thead>
          <tr>
            <th>Email</th>
            <th className="max-md:hidden">Name</th>
            <th className="max-sm:hidden">Organisations</th>
            <th>Role</th>
            <th className="numeric max-md:hidden">Joined</th>
          </tr>
        </thead>
        <tbody>
          {listing.rows.map((user) => (
            <tr key={user.id}>
              <th scope="row" className="wrap-anywhere max-sm:w-2/3">
                <Link href={`/admin/people/users/${user.id}`}>{user.email}</Link>
              </th>
              <td className="max-md:hidden">{user.name}</td>
              <td className="max-sm:hidden">{user.organizations.map(({ name }) => name).join(", ")}</td>
              <td>
                <UserBadges user={user} />
              </td>
              <td className="numeric text-muted max-md:hidden">
                <Time value={user.created_at} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </ListingFrame>
  );
}
