import type { ReactNode } from "react";
import { NewArticlePage } from "@/components/knowledge/article-page";

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <NewArticlePage id={(await params).id} />;
}
