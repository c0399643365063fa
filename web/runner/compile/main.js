// The worker that compiles JavaScript.
import { serve } from "./serve.js";

serve();
