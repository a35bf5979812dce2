import { serve } from "../site/worker";

serve();
