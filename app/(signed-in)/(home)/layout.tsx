import type { ReactNode } from "react";
import { TopBar } from "@/components/home/top-bar";
import { BuiltInBanner } from "@/components/models/built-in-banner";

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <TopBar />
      <BuiltInBanner />
      {children}
    </>
  );
}
