import type { ReactNode } from "react";
import { ArticlePage } from "@/components/knowledge/article-page";

export default async function Page({
  params,
}: {
  params: Promise<{ id: string; documentId: string }>;
}): Promise<ReactNode> {
  return <ArticlePage {...(await params)} />;
}
